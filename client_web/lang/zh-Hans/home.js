// The words of the first screen, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"lobby.quick": "快速匹配",
	"lobby.code": "房间码",
	"lobby.join": "加入",
	"lobby.host": "为另外两人开房间",
	"lobby.live": "正在进行",
	"lobby.empty": "现在没有公开比赛。来一局快速匹配吧。",
	"lobby.waiting": "{first} 正在等待",
	"lobby.presets": "选一种玩法",
	"about.classic": "抢先达到目标分",
	"about.blitz": "疯狂一分钟",
	"about.thinker": "20 步，慢慢想",
	"about.oldschool": "别走进死局",
	"about.heart": "一直消到心尖",
	"about.ring": "小心中间的洞",
	"about.hourglass": "挤过窄口",
	"about.windows": "四个空洞",
	"about.steps": "全部消除的谜题",
	"about.pyramid": "顺序很重要",
	"about.vault": "一颗也不留",
	"about.collapse": "消除大片宝石",
	"about.blocks": "填满整行",
};

export default words;
