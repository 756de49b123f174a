// The words of the first screen, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"home.play": "立即开玩",
	"home.quick": "快速匹配",
	"home.resume": "回到比赛",
	"home.return": "回到房间",
	"home.against": "对手：{name}",
	"home.room": "房间 {code} 为你留着座位",
	"home.games": "选择玩法",
	"home.games.about": "和好友、路人或机器人对战",
	"home.daily.new": "一分钟，人人同一棋盘",
	"home.daily.due": "新棋盘来了！连续 {streak} 天",
	"home.daily.played": "今日 {today} · 最佳 {best} · 连续 {streak} 天",
	"home.code": "输入房间码",
	"home.file": "打开回放文件",
	"home.you": "这就是你",
	"home.done": "完成",
	"home.record": "你的等级分和对局",
	"home.party.back": "回到派对",
	"home.journey.new": "单人闯关，赢取星星",
	"home.journey.stars": "星星 {stars} · 已过 {levels} 关",
	"home.journey.begun": "你的关卡还在等你",
	"home.forget": "删除我的数据",
};

export default words;
