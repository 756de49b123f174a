// The words of the first screen, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"lobby.quick": "快速配對",
	"lobby.code": "房間代碼",
	"lobby.join": "加入",
	"lobby.host": "為另外兩人開房間",
	"lobby.live": "正在進行",
	"lobby.empty": "目前沒有公開比賽。來一場快速配對吧。",
	"lobby.waiting": "{first} 正在等待",
	"lobby.presets": "選一種玩法",
	"about.classic": "搶先達到目標分數",
	"about.blitz": "瘋狂一分鐘",
	"about.thinker": "20 步，慢慢想",
	"about.oldschool": "別走進死局",
	"about.heart": "一路消到心尖",
	"about.ring": "小心中間的洞",
	"about.hourglass": "擠過窄口",
	"about.windows": "四個空洞",
	"about.steps": "全部消除的謎題",
	"about.pyramid": "順序很重要",
	"about.vault": "一顆也不留",
	"about.collapse": "消除大片寶石",
	"about.blocks": "填滿整列",
};

export default words;
