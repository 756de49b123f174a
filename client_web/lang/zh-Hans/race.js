// The words of a race and its boards, in Simplified Chinese.

/** @type {Words} */
export default {
	"race.beat": "要超越的分数",
	"race.finished": "已完成，得分 {score}",
	"fight.goal": "击倒对手获胜",
	"move.paused": "正在重新连接…稍后即可继续操作。",
	"move.kept": "正在重新连接…你的这一步已保留。",
	"move.lost": "你的最后一步未能及时送达服务器。",
};
