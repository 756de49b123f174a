// The words of a party's standings and podium, in Simplified Chinese.

/** @type {Words} */
export default {
	"ranking.title": "排名",
	"ranking.podium": "领奖台",
	"ranking.points": "{points} 分",
	"ranking.more": "还有 {count} 人",
	"ranking.streak": "{count} 连胜",
	"ranking.absent": "已离开",
	"ranking.resting": "暂停中",
	"ranking.rounds": "派对",
	"ranking.arena": "竞技场",
	"ranking.length.rounds": "{count} 轮",
	"ranking.length.arena": "{count} 分钟",
	"ranking.players": "{count} 位玩家",
	"ranking.round": "第 {round} 轮，共 {rounds} 轮",
	"ranking.final": "决赛",
};
