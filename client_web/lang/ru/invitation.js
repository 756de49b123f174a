// The words of an invitation, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"invite.from": "{name} зовёт вас на гонку",
	"invite.fight": "{name} вызывает вас на дуэль",
	"invite.open": "Для вас есть место",
	"invite.challenge": "{name} бросает вызов",
	"invite.beat": "Побейте счёт на тех же камнях",
	"invite.dead": "Ссылка больше не работает",
	"invite.no_match": "Матч по этой ссылке не найден.",
	"invite.early": "Счёта для вызова пока нет",
	"invite.unfinished": "Матч не окончен, поэтому призрака ещё нет.",
	"invite.code": "Ввести код",
};

export default words;
