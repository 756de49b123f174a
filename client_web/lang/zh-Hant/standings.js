// The words of the ratings screen, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"leaders.title": "排行榜",
	"leaders.rank": "名次",
	"leaders.player": "玩家",
	"leaders.rating": "等級分",
	"leaders.games": "場數",
	"leaders.empty": "還沒有人上榜，第一名虛位以待。",
	"leaders.failed": "無法載入排行榜。",
	"leaders.play": "來一場計分賽",
	"leaders.rules":
		"真人之間的快速配對才計分，滿五場即可上榜。身分可以隨意建立，分數也就可以刷，請當作朋友間的遊戲。",
	"recent.games": "{games} 場",
	"recent.title": "最近對局",
	"recent.empty": "你的對局會顯示在這裡。",
	"recent.won": "勝",
	"recent.lost": "負",
	"recent.drawn": "平",
	"recent.replay": "重播",
	"recent.ghost": "我的幽靈",
	"carry.title": "在其他裝置上玩",
	"carry.about": "用連結或代碼帶走你的名字、等級分和對局。",
	"carry.show": "顯示我的連結和代碼",
	"carry.secret": "請保密：拿到的人都能以你的身分遊戲。",
	"carry.link": "你的祕密連結",
	"carry.code": "你的祕密代碼",
	"carry.paste": "貼上代碼",
	"carry.use": "使用",
	"carry.malformed": "這不是玩家代碼，可能不完整，請重新完整複製。",
	"carry.same": "你已經是這位玩家了。",
	"carry.ask": "要在此裝置上以 {name} 的身分遊戲嗎？",
	"carry.nameless": "要在此裝置上使用這位玩家嗎？",
	"carry.loss": "這會取代此裝置上現有的玩家。沒有該玩家的代碼，就無法找回其等級分和對局。",
	"carry.replace": "取代玩家",
};

export default words;
