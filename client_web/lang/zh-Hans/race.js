// The words of a race and its boards, in Simplified Chinese.

/** @type {Words} */
export default {
	"race.beat": "要超越的分数",
	"race.finished": "已完成，得分 {score}",
	"fight.goal": "击倒对手获胜",
	"move.paused": "正在重新连接…稍后即可继续操作。",
	"move.kept": "正在重新连接…你的这一步已保留。",
	"move.lost": "你的最后一步未能及时送达服务器。",
	"solo.left": "剩余步数",
	"solo.made": "已走步数",
	"solo.stars": "星星：{count}/3。两星限 {two} 步，三星限 {three} 步。",
	"solo.ended": "游戏结束",
};
