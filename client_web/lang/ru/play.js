// The words of choosing a game and an opponent, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"play.what": "Выберите игру",
	"play.whom": "С кем играем?",
	"play.back": "К списку игр",
	"play.resume": "Вернуться в матч",
	"play.twists": "С изюминкой",
	"play.custom": "Задайте правила и нарисуйте поле",
	"play.quick": "Быстрая игра",
	"play.quick.about": "На рейтинг, с тем, кто в сети",
	"play.friend": "Пригласить друга",
	"play.friend.about": "Отправьте ссылку или покажите код",
	"play.host": "Устроить матч для двоих",
	"play.host.about": "Они играют, вы смотрите",
	"about.blitz": "Наберите больше за одну минуту.",
	"about.thinker": "Наберите больше за 20 ходов.",
	"about.oldschool": "Без особых камней. Тупик — конец.",
	"about.heart": "Три в ряд на поле-сердце.",
	"about.ring": "Три в ряд вокруг дыры.",
	"about.hourglass": "Три в ряд на поле с горлышком.",
	"about.windows": "Три в ряд между четырёх дыр.",
	"about.steps": "Очистите ступени. Новых камней нет.",
	"about.pyramid": "Уберите группы в верном порядке.",
	"about.vault": "Шесть цветов: не оставьте ни камня.",
};

export default words;
