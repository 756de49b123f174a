// The words of who a tab plays as, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"second.title": "В другой вкладке — тоже вы",
	"second.about":
		"Все вкладки — один игрок. Чтобы занять второе место, эта вкладка может стать гостем, пока вы её не закроете.",
	"second.accept": "Играть за второго игрока",
	"second.decline": "Ждать дальше под своим именем",
	"guest.title": "Гость: второй игрок",
	"guest.switch": "Вернуться",
	"guest.about":
		"Гость есть только в этой вкладке. Его имя, рейтинг и матчи пропадут, когда вы закроете её или вернётесь к своему игроку.",
	"guest.racing": "У гостя идёт матч, и вернуться в него будет нельзя.",
	"guest.end": "Снова играть за себя",
};

export default words;
