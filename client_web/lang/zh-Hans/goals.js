// The words of goals, in Simplified Chinese.

/** @type {Words} */
export default {
	"goals.title": "目标",
	"goals.all": "目标：{goals}",
	"goals.comma": "、",
	"goals.collect": "{gem} ×{count}",
	"goals.do.ice": "清除所有冰",
	"goals.do.stones": "打碎所有石头和木箱",
	"goals.do.keys": "把钥匙送到底部",
	"goals.do.empty": "清空棋盘",
	"goals.name.ice": "冰",
	"goals.name.stones": "石头和木箱",
	"goals.name.keys": "钥匙",
	"goals.name.empty": "待清空的格子",
	"goals.left": "{goal}：还差 {count}",
	"goals.done": "{goal}：已完成",
	"goals.met": "目标达成！",
	"goals.race": "先达成目标者胜",
};
