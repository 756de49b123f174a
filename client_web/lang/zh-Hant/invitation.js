// The words of an invitation, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"invite.from": "{name} 邀請你來比一場",
	"invite.fight": "{name} 邀你對決",
	"invite.open": "有個座位在等你",
	"invite.challenge": "{name} 發起了挑戰",
	"invite.beat": "同樣的寶石，要超越的分數",
	"invite.dead": "這個連結已失效",
	"invite.no_match": "找不到這個連結對應的對局。",
	"invite.early": "還沒有可挑戰的分數",
	"invite.unfinished": "對局尚未結束，還沒有幽靈。",
	"invite.code": "輸入房間代碼",
};

export default words;
