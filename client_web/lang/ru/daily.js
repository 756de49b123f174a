// The words of the daily ranking, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"daily.play": "Сыграть на поле дня",
	"daily.rule": "Одна минута и один расклад на всех. В зачёт идёт первая попытка.",
	"daily.earlier": "Предыдущий день",
	"daily.later": "Следующий день",
	"daily.empty": "Ещё никто не играл. Будьте первым!",
	"daily.none": "За этот день таблицы нет.",
	"daily.replay": "Смотреть повтор: {name}",
	"daily.replays": "Повторы откроются, когда день закончится.",
};

export default words;
