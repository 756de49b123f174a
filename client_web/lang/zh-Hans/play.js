// The words of choosing a game and an opponent, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"play.what": "选择玩法",
	"play.whom": "和谁玩？",
	"play.back": "返回玩法列表",
	"play.resume": "回到比赛",
	"play.twists": "更多花样",
	"play.custom": "自定规则，绘制棋盘",
	"play.quick": "快速匹配",
	"play.quick.about": "与在线玩家对战，计等级分",
	"play.friend": "邀请好友",
	"play.friend.about": "发送链接或出示房间码",
	"play.host": "为另外两人开房间",
	"play.host.about": "他们比赛，你来观战",
	"about.blitz": "一分钟内得分高者胜。",
	"about.thinker": "20 步内得分高者胜。",
	"about.oldschool": "没有特殊宝石，无步可走即止。",
	"about.heart": "在心形棋盘上连成三个。",
	"about.ring": "绕着中间的洞连成三个。",
	"about.hourglass": "在窄腰棋盘上连成三个。",
	"about.windows": "在四个空洞之间连成三个。",
	"about.steps": "清空阶梯，宝石不再补充。",
	"about.pyramid": "按正确的顺序消除。",
	"about.vault": "六种颜色，一颗也不留。",
};

export default words;
