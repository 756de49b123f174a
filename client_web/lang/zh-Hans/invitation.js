// The words of an invitation, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"invite.from": "{name} 邀请你来比一场",
	"invite.fight": "{name} 邀你对决",
	"invite.open": "有个座位在等你",
	"invite.challenge": "{name} 发起了挑战",
	"invite.beat": "同样的宝石，要超过的分数",
	"invite.dead": "这个链接已失效",
	"invite.no_match": "找不到这个链接对应的对局。",
	"invite.early": "还没有可挑战的分数",
	"invite.unfinished": "对局尚未结束，还没有幽灵。",
	"invite.code": "输入房间码",
};

export default words;
