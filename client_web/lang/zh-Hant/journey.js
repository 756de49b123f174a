// The words of the journey's map, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"journey.play": "開始",
	"journey.continue": "繼續",
	"journey.total": "你的星星：",
	"journey.race": "和朋友比賽",
	"journey.ghost": "發起挑戰",
	"journey.party": "舉辦派對",
	"journey.ghost.first": "在這裡通過此關後，朋友就能挑戰你的錄影。",
	"journey.ghost.link": "挑戰你上次通關的連結",
};

export default words;
