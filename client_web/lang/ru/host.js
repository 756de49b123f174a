// The words of opening a party, in Russian.

/** @type {Words} */
export default {
	"host.title": "Устроить вечеринку",
	"host.back": "Назад к играм",
	"host.game": "Выберите игру",
	"host.change": "Выбрать другую игру",
	"host.own": "Ваш уровень",
	"host.open": "Открыть вечеринку",
	"host.return": "Вернуться на вечеринку",
	"host.past": "Итоги вашей вечеринки",
	"host.length.rounds": "Сколько раундов?",
	"host.length.arena": "Сколько минут?",
	"host.exact.rounds": "Раунды",
	"host.exact.arena": "Минуты",
	"host.time.rounds": "Займёт до {minutes} мин.",
	"host.time.arena": "Займёт {minutes} мин, затем доигрываются последние матчи.",
	"host.more": "Другие настройки",
	"host.format": "Формат",
	"host.format.rounds": "По раундам",
	"host.about.rounds":
		"Для компании в одном зале. Все начинают раунд вместе, с одинаковыми камнями.",
	"host.about.arena":
		"Для сообщества. Игроки приходят и уходят и играют столько матчей, сколько успеют.",
	"host.name": "Название",
	"host.break": "Перерыв, в секундах",
	"host.final": "Финал для двух лучших",
	"host.made_up": "Только придуманные имена",
	"host.public": "Показать в общем списке",
	"host.start": "Начать автоматически (необязательно)",
	"host.start.range": "Выберите время в ближайшие 30 дней.",
};
