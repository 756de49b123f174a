// The words of the journey's map, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"journey.play": "Играть",
	"journey.continue": "Продолжить",
	"journey.total": "Ваши звёзды:",
	"journey.race": "Гонка с другом",
	"journey.ghost": "Бросить вызов",
	"journey.party": "Устроить вечеринку",
	"journey.ghost.first": "Пройдите здесь этот уровень, и друг сможет сразиться с вашей записью.",
	"journey.ghost.link": "Ссылка на гонку с вашей последней победой",
};

export default words;
