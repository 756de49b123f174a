// The words of the list of matches to watch, in Russian.

/** @type {Words} */
export default {
	"watch.live": "Сейчас в эфире",
	"watch.recent": "Недавние гонки",
	"watch.empty": "Сейчас никто не играет",
	"watch.first": "Начните гонку, и её увидят здесь.",
	"watch.play": "Найти соперника",
	"watch.tv": "gemrace ТВ",
	"watch.tv.about": "Всегда лучший матч",
	"watch.file": "Открыть файл повтора",
	"watch.file.about": "С любого сервера",
	"watch.rated": "На рейтинг",
	"watch.free": "Ждёт соперника",
	"watch.winner": "Победитель",
	"watch.go.watch": "Смотреть",
	"watch.go.join": "Сыграть",
	"watch.go.replay": "Повтор",
	"watch.parties": "Вечеринки и арены",
	"watch.party.on": "Уже идёт",
	"watch.party.soon": "Ждём, когда ведущий начнёт",
	"watch.party.at": "Начало: {time}",
};
