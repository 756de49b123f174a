// The words of entering a code or a link, in Russian. Translated by a model.

/** @type {Words} */
const words = {
	"code.title": "Введите код",
	"code.label": "Код комнаты или вечеринки",
	"code.join": "Войти",
	"code.advice": "Введите шесть знаков или вставьте ссылку целиком.",
	"code.none": "Это не код и не ссылка. В коде шесть латинских букв и цифр, без 0, 1, I, L и O.",
	"code.long": "Здесь больше {most} знаков. Вставьте только ссылку.",
	"code.elsewhere": "Эта ссылка ведёт на другой сервер: {host}",
	"code.open": "Открыть там",
};

export default words;
