// The words of a party's results, in Traditional Chinese.

/** @type {Words} */
export default {
	"results.title": "成績",
	"results.loading": "正在取得成績…",
	"results.missing": "沒有這個代碼的派對。",
	"results.on": "還沒結束，去看直播",
	"results.csv": "下載 CSV",
	"results.link": "成績連結",
	"results.place": "名次",
	"results.name": "玩家",
	"results.points": "積分",
	"results.record": "勝、和、負",
	"results.score": "遊戲得分",
	"results.matches": "比賽",
	"results.find": "尋找玩家的比賽",
	"results.none": "沒有比賽",
	"results.more": "顯示更多",
	"results.removed": "已移除的玩家",
	"results.replay": "重播",
	"results.winner": "勝者",
	"results.forfeit": "棄權",
	"results.stopped": "提前結束",
	"results.knockout": "擊倒",
	"results.resign": "認輸",
};
