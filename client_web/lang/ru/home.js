// The words of the first screen, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"lobby.quick": "Быстрая игра",
	"lobby.code": "Код комнаты",
	"lobby.join": "Войти",
	"lobby.host": "Устроить матч для двоих",
	"lobby.live": "Сейчас играют",
	"lobby.empty": "Открытых матчей пока нет. Начните быструю игру первым.",
	"lobby.waiting": "{first} ждёт соперника",
	"lobby.presets": "Выберите игру",
	"about.classic": "Гонка до цели",
	"about.blitz": "Одна бурная минута",
	"about.thinker": "20 ходов без спешки",
	"about.oldschool": "Не зайдите в тупик",
	"about.heart": "До самого кончика",
	"about.ring": "Дыра посередине",
	"about.hourglass": "Узкое горлышко",
	"about.windows": "Четыре дыры",
	"about.steps": "Уберите все камни",
	"about.pyramid": "Важен порядок",
	"about.vault": "Не оставьте ни камня",
	"about.collapse": "Убирайте группы",
	"about.blocks": "Заполняйте ряды",
};

export default words;
