// The words of a party's results, in Simplified Chinese.

/** @type {Words} */
export default {
	"results.title": "成绩",
	"results.loading": "正在获取成绩…",
	"results.missing": "没有这个代码的派对。",
	"results.on": "还没结束，去看直播",
	"results.csv": "下载 CSV",
	"results.link": "成绩链接",
	"results.place": "名次",
	"results.name": "玩家",
	"results.points": "积分",
	"results.record": "胜、平、负",
	"results.score": "游戏得分",
	"results.matches": "比赛",
	"results.find": "查找玩家的比赛",
	"results.none": "没有比赛",
	"results.more": "显示更多",
	"results.removed": "已移除的玩家",
	"results.replay": "回放",
	"results.winner": "胜者",
	"results.forfeit": "弃权",
	"results.stopped": "提前结束",
	"results.knockout": "击倒",
	"results.resign": "认输",
};
