// The words of a party's projector, in Russian.

/** @type {Words} */
export default {
	"projector.qr": "QR-код этой вечеринки",
	"projector.door.open": "Сканируйте или откройте",
	"projector.door.locked": "Вход для новых закрыт",
	"projector.door.ended": "Сканируйте: итоги",
	"projector.local": "С других устройств этот адрес недоступен.",
	"projector.missing": "Вечеринки с таким кодом нет.",
	"projector.empty": "Кто будет первым?",
	"projector.edit": "Переименовать или удалить",
	"projector.soon": "Скоро следующий матч",
	"projector.tables": "Столы",
	"projector.next": "Далее: {round}",
	"projector.paused": "Пауза",
	"projector.deserted": "Ждём возвращения игроков",
	"projector.closing": "Последние матчи",
	"projector.unplayed": "Всё закончилось до первого матча.",
};
