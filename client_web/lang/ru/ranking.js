// The words of a party's standings and podium, in Russian.

/** @type {Words} */
export default {
	"ranking.title": "Таблица",
	"ranking.podium": "Пьедестал",
	"ranking.points": "Очки: {points}",
	"ranking.more": "и ещё {count}",
	"ranking.streak": "Побед подряд: {count}",
	"ranking.absent": "Нет на месте",
	"ranking.resting": "На паузе",
	"ranking.rounds": "Вечеринка",
	"ranking.arena": "Арена",
	"ranking.length.rounds": "Раундов: {count}",
	"ranking.length.arena": "{count} мин",
	"ranking.players": "Игроков: {count}",
	"ranking.round": "Раунд {round} из {rounds}",
	"ranking.final": "Финал",
};
