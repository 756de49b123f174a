// The words of the journey's map, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"journey.play": "开始",
	"journey.continue": "继续",
	"journey.total": "你的星星：",
	"journey.race": "和朋友比赛",
	"journey.ghost": "发起挑战",
	"journey.party": "举办派对",
	"journey.ghost.first": "在这里通过此关后，朋友就能挑战你的录像。",
	"journey.ghost.link": "挑战你上次通关的链接",
};

export default words;
