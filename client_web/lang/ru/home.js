// The words of the first screen, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"home.play": "Играть",
	"home.quick": "Быстрая игра",
	"home.resume": "Вернуться в матч",
	"home.return": "Вернуться в комнату",
	"home.against": "Соперник: {name}",
	"home.room": "Ваше место в {code} за вами",
	"home.games": "Выбрать игру",
	"home.games.about": "С другом, незнакомцем или ботом",
	"home.daily.new": "Одна минута, одно поле на всех",
	"home.daily.due": "Новое поле! Дней подряд: {streak}",
	"home.daily.played": "Сегодня: {today} · Рекорд: {best} · Дней подряд: {streak}",
	"home.code": "Ввести код",
	"home.file": "Открыть файл повтора",
	"home.you": "Это вы",
	"home.done": "Готово",
	"home.record": "Ваш рейтинг и матчи",
	"home.party.back": "Назад на вечеринку",
	"home.journey.new": "Уровни для одного и звёзды за них",
	"home.journey.stars": "Звёзд: {stars} · Пройдено уровней: {levels}",
	"home.journey.begun": "Начатый уровень ждёт вас",
	"home.forget": "Забыть меня",
};

export default words;
