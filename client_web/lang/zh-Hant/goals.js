// The words of goals, in Traditional Chinese.

/** @type {Words} */
export default {
	"goals.title": "目標",
	"goals.all": "目標：{goals}",
	"goals.comma": "、",
	"goals.collect": "{gem} ×{count}",
	"goals.do.ice": "清除所有冰",
	"goals.do.stones": "打碎所有石頭和木箱",
	"goals.do.keys": "把鑰匙送到底部",
	"goals.do.empty": "清空棋盤",
	"goals.name.ice": "冰",
	"goals.name.stones": "石頭和木箱",
	"goals.name.keys": "鑰匙",
	"goals.name.empty": "待清空的格子",
	"goals.left": "{goal}：還差 {count}",
	"goals.done": "{goal}：已完成",
	"goals.met": "目標達成！",
	"goals.race": "先達成目標者勝",
};
