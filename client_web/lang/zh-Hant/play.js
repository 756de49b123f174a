// The words of choosing a game and an opponent, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"play.what": "選擇玩法",
	"play.whom": "和誰玩？",
	"play.back": "返回玩法列表",
	"play.resume": "回到比賽",
	"play.twists": "更多花樣",
	"play.custom": "自訂規則，繪製棋盤",
	"play.quick": "快速配對",
	"play.quick.about": "與線上玩家對戰，計等級分",
	"play.friend": "邀請好友",
	"play.friend.about": "傳送連結或出示代碼",
	"play.host": "為另外兩人開房間",
	"play.host.about": "他們比賽，你來觀戰",
	"about.blitz": "一分鐘內得分高者勝。",
	"about.thinker": "20 步內得分高者勝。",
	"about.oldschool": "沒有特殊寶石，無步可走即止。",
	"about.heart": "在心形棋盤上連成三個。",
	"about.ring": "繞著中間的洞連成三個。",
	"about.hourglass": "在窄腰棋盤上連成三個。",
	"about.windows": "在四個空洞之間連成三個。",
	"about.steps": "清空階梯，寶石不再補充。",
	"about.pyramid": "按正確的順序消除。",
	"about.vault": "六種顏色，一顆也不留。",
};

export default words;
