// The words of the ratings screen, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"leaders.title": "排行榜",
	"leaders.rank": "名次",
	"leaders.player": "玩家",
	"leaders.rating": "等级分",
	"leaders.games": "局数",
	"leaders.empty": "还没有人上榜，第一名虚位以待。",
	"leaders.failed": "无法加载排行榜。",
	"leaders.play": "来一局计分赛",
	"leaders.rules":
		"真人之间的快速匹配才计分，满五局即可上榜。身份可以随意创建，分数也就可以刷，请当作朋友间的游戏。",
	"recent.games": "{games} 局",
	"recent.title": "最近对局",
	"recent.empty": "你的对局会显示在这里。",
	"recent.won": "胜",
	"recent.lost": "负",
	"recent.drawn": "平",
	"recent.replay": "回放",
	"recent.ghost": "我的幽灵",
	"carry.title": "在其他设备上玩",
	"carry.about": "用链接或代码带走你的名字、等级分和对局。",
	"carry.show": "显示我的链接和代码",
	"carry.secret": "请保密：拿到的人都能以你的身份游戏。",
	"carry.link": "你的秘密链接",
	"carry.code": "你的秘密代码",
	"carry.paste": "粘贴代码",
	"carry.use": "使用",
	"carry.malformed": "这不是玩家代码，可能不完整，请重新完整复制。",
	"carry.same": "你已经是这位玩家了。",
	"carry.ask": "要在此设备上以 {name} 的身份游戏吗？",
	"carry.nameless": "要在此设备上使用这位玩家吗？",
	"carry.loss": "这会替换此设备上现有的玩家。没有该玩家的代码，就无法找回其等级分和对局。",
	"carry.replace": "替换玩家",
};

export default words;
