// The words of a party's standings and podium, in Traditional Chinese.

/** @type {Words} */
export default {
	"ranking.title": "排名",
	"ranking.podium": "頒獎台",
	"ranking.points": "{points} 分",
	"ranking.more": "還有 {count} 人",
	"ranking.streak": "{count} 連勝",
	"ranking.absent": "已離開",
	"ranking.resting": "暫停中",
	"ranking.rounds": "派對",
	"ranking.arena": "競技場",
	"ranking.length.rounds": "{count} 輪",
	"ranking.length.arena": "{count} 分鐘",
	"ranking.players": "{count} 位玩家",
	"ranking.round": "第 {round} 輪，共 {rounds} 輪",
	"ranking.final": "決賽",
};
