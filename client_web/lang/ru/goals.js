// The words of goals, in Russian.

/** @type {Words} */
export default {
	"goals.title": "Цели",
	"goals.all": "Цель: {goals}",
	"goals.comma": ", ",
	"goals.collect": "{gem} ×{count}",
	"goals.do.ice": "разбить весь лёд",
	"goals.do.stones": "разбить все булыжники и ящики",
	"goals.do.keys": "опустить ключи вниз",
	"goals.do.empty": "очистить поле",
	"goals.name.ice": "лёд",
	"goals.name.stones": "булыжники и ящики",
	"goals.name.keys": "ключи",
	"goals.name.empty": "занятые клетки",
	"goals.left": "{goal}: осталось {count}",
	"goals.done": "{goal}: готово",
	"goals.met": "Цель достигнута!",
	"goals.race": "Кто первым к цели",
};
