// The words of the form for custom rooms, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"editor.rules": "Правила",
	"editor.board": "Поле",
	"editor.room": "Комната",
	"editor.preset": "Взять за основу",
	"editor.create": "Открыть комнату",
	"editor.link": "Ссылка на эти настройки",
	"editor.damaged":
		"Ссылка повреждена или обрезана, поэтому настройки обычные. Попросите прислать её ещё раз.",
	"editor.failed": "Не удалось загрузить настройки. Обновите страницу.",
	"editor.refused": "Комната не открыта.",
	"editor.fault": "Проверьте ряд {row}, столбец {column}.",
	"level.brush": "Кисть",
	"level.dealt": "любой камень",
	"level.cell": "Ряд {row}, столбец {column}: {cell}",
	"level.advice": "Рисуйте нажатием или движением. Клавиши: стрелки и пробел.",
	"level.text": "Или вставьте ряды текстом",
	"level.legend":
		"? любой камень, # дыра, . пусто, 1–8 цвета, a–h камни ряда, A–H камни столбца, s–z бомбы, * радуга",
	"level.clear": "Очистить",
	"setting.width": "Ширина",
	"setting.height": "Высота",
	"setting.target": "Цель (0 — без цели)",
	"setting.seconds": "Время, секунды",
	"setting.moves": "Ходов у каждого",
	"setting.pace_ms": "Время шага, мс",
	"setting.kinds": "Число цветов",
	"setting.refill": "Падают новые камни",
	"setting.scoring": "Очки",
	"setting.deadlock": "Если нет ходов",
	"setting.seed": "Сид (по желанию)",
	"setting.opponent": "Соперник",
	"setting.public": "Показывать в лобби",
	"setting.watch": "Я только смотрю",
	"option.cascade": "За цепочки",
	"option.square": "Квадрат числа",
	"option.shuffle": "Перемешать",
	"option.end": "Конец игры",
	"option.friend": "Друг",
	"option.easy": "Лёгкий бот",
	"option.medium": "Средний бот",
	"option.hard": "Сильный бот",
};

export default words;
