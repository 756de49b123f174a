// The words of a party's results, in Russian.

/** @type {Words} */
export default {
	"results.title": "Итоги",
	"results.loading": "Загружаем итоги…",
	"results.missing": "Вечеринки с таким кодом нет.",
	"results.on": "Игра ещё не окончена. Смотреть",
	"results.csv": "Скачать CSV",
	"results.link": "Ссылка на итоги",
	"results.place": "Место",
	"results.name": "Игрок",
	"results.points": "Очки",
	"results.record": "Победы, ничьи, поражения",
	"results.score": "Счёт в играх",
	"results.matches": "Матчи",
	"results.find": "Найти матчи игрока",
	"results.none": "Матчей нет",
	"results.more": "Показать ещё",
	"results.removed": "Удалённый игрок",
	"results.replay": "Повтор",
	"results.winner": "Победитель",
	"results.forfeit": "Неявка",
	"results.stopped": "Остановлен досрочно",
	"results.knockout": "Нокаут",
	"results.resign": "Соперник сдался",
};
