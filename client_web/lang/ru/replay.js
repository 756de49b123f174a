// The words of the replay viewer, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"replay.title": "Повтор {code}",
	"replay.play": "Пуск",
	"replay.pause": "Пауза",
	"replay.previous": "Предыдущий ход",
	"replay.next": "Следующий ход",
	"replay.speed": "Скорость",
	"replay.seek": "Время матча",
	"replay.download": "Скачать",
	"replay.live": "Этот матч ещё идёт.",
	"replay.failed": "Не удалось загрузить повтор.",
	"analysis.form": "Точность {accuracy}% · ходов в минуту: {pace}",
	"analysis.advice": "Листайте ходы или выберите отметку.",
	"analysis.best": "{name}: лучший ход, +{points}",
	"analysis.better": "{name}: +{points}, видно было {seen}. Золотой ход давал {best}.",
	"analysis.special": "Упущен особый камень.",
	"analysis.combo": "Упущено комбо.",
	"analysis.failed": "Не удалось загрузить разбор.",
};

export default words;
