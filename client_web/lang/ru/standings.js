// The words of the ratings screen, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"leaders.title": "Таблица лидеров",
	"leaders.rank": "№",
	"leaders.player": "Игрок",
	"leaders.rating": "Рейтинг",
	"leaders.games": "Игры",
	"leaders.empty": "Здесь пока никого нет. Первое место свободно.",
	"leaders.failed": "Не удалось загрузить таблицу.",
	"leaders.play": "Сыграть на рейтинг",
	"leaders.rules":
		"Рейтинг дают быстрые игры между людьми; для таблицы нужно пять таких игр. Нового игрока может завести любой, так что рейтинг можно накрутить: считайте это игрой среди друзей.",
	"recent.games": "игр: {games}",
	"recent.title": "Последние матчи",
	"recent.empty": "Здесь появятся ваши матчи.",
	"recent.won": "Победа",
	"recent.lost": "Поражение",
	"recent.drawn": "Ничья",
	"recent.replay": "Повтор",
	"recent.ghost": "Мой призрак",
	"carry.title": "Игра на другом устройстве",
	"carry.about": "Ссылка или код перенесёт ваше имя, рейтинг и матчи.",
	"carry.show": "Показать ссылку и код",
	"carry.secret": "Храните их в тайне: с ними любой сможет играть за вас.",
	"carry.link": "Ваша секретная ссылка",
	"carry.code": "Ваш секретный код",
	"carry.paste": "Вставьте код",
	"carry.use": "Ввести",
	"carry.malformed": "Это не код игрока. Возможно, он обрезан: скопируйте его целиком.",
	"carry.same": "Вы уже играете за этого игрока.",
	"carry.ask": "Играть здесь как {name}?",
	"carry.nameless": "Играть здесь за этого игрока?",
	"carry.loss":
		"Нынешний игрок на этом устройстве будет заменён. Без его кода вернуть его рейтинг и матчи не получится.",
	"carry.replace": "Заменить игрока",
};

export default words;
