// The words of the projector's buttons and the host's controls, in Russian.

/** @type {Words} */
export default {
	"desk.title": "Пульт ведущего",
	"desk.full": "Во весь экран",
	"desk.start": "Начать",
	"desk.resume": "Продолжить",
	"desk.again": "Сыграть ещё раз",
	"desk.join": "Тоже играть",
	"desk.results": "Все итоги",
	"desk.link": "Ссылка на вечеринку",
	"desk.locked": "Закрыть вход",
	"desk.made_up": "Только придуманные имена",
	"desk.paused": "Пауза после этих матчей",
	"desk.final": "Финал для двух лучших",
	"desk.cancel": "Отмена",
	"desk.end": "Завершить",
	"desk.end.ask": "Завершить вечеринку?",
	"desk.end.effect": "В идущих матчах победят лидеры, и появится пьедестал.",
	"desk.end.yes": "Да, завершить",
	"desk.find": "Найти игрока, чтобы переименовать или удалить",
	"desk.name": "Имя (оставьте пустым, чтобы придумать)",
	"desk.rename": "Переименовать",
	"desk.remove": "Удалить",
	"desk.remove.ask": "Удалить игрока {name}?",
	"desk.remove.effect": "Игрок исчезнет из таблицы и не сможет вернуться под этим профилем.",
	"desk.remove.yes": "Да, удалить",
};
