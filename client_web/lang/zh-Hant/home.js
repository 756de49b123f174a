// The words of the first screen, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"home.play": "立即開玩",
	"home.quick": "快速配對",
	"home.resume": "回到比賽",
	"home.return": "回到房間",
	"home.against": "對手：{name}",
	"home.room": "房間 {code} 為你留著座位",
	"home.games": "選擇玩法",
	"home.games.about": "和好友、路人或機器人對戰",
	"home.daily.new": "一分鐘，人人同一棋盤",
	"home.daily.due": "新棋盤來了！連續 {streak} 天",
	"home.daily.played": "今日 {today} · 最佳 {best} · 連續 {streak} 天",
	"home.code": "輸入房間代碼",
	"home.file": "開啟重播檔案",
	"home.you": "這就是你",
	"home.done": "完成",
	"home.record": "你的等級分和對局",
	"home.party.back": "回到派對",
	"home.journey.new": "單人闖關，贏取星星",
	"home.journey.stars": "星星 {stars} · 已過 {levels} 關",
	"home.journey.begun": "你的關卡還在等你",
	"home.forget": "刪除我的資料",
};

export default words;
