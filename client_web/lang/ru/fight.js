// The words of a fight, in Russian.

/** @type {Words} */
export default {
	"fight.start": "В бой!",
	"fight.sign": "KO",
	"fight.knockout": "Нокаут!",
	"fight.danger": "Опасно",
	"fight.endangered": "Вы в опасности!",
	"fight.reeling": "{name} в опасности!",
	"fight.parried": "Отбито: {count}!",
	"fight.pieces": "через {pieces}",
	"meter.stones":
		"Камней: {filled} из {limit}. Ждут: {count}. Упадут после следующего хода: {next}.",
	"meter.rows":
		"Высота: {filled} из {limit}. Рядов ждёт: {count}. Поднимутся после этой фигуры: {next}.",
	"sent.stones": "Брошено камней: {count}.",
	"sent.rows": "Отправлено рядов: {count}.",
	"incoming.stones": "Летит камней: {count}.",
	"incoming.rows": "На подходе рядов: {count}.",
	"landed.stones": "Камни упали. У вас {filled} из {limit}.",
	"landed.rows": "Ряды поднялись. Высота: {filled} из {limit}.",
	"loads.stones": "Камни {first} : {second}",
	"loads.rows": "Серые ряды {first} : {second}",
	"throw.rows": "Уберите сразу два ряда или больше, чтобы атаковать.",
	"parry.stones": "Камни упадут после хода. Соберите четыре, чтобы отбить.",
	"parry.rows": "Идут ряды! Уберите сразу два, чтобы отбить.",
	"break.stones": "Ряд возле камня разобьёт его. 20 камней — нокаут.",
	"break.rows": "Заполните просвет в сером ряду, чтобы убрать его.",
};
