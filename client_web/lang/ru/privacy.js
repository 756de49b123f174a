// The words of reporting a name and of being forgotten, in Russian.

/** @type {Words} */
export default {
	"privacy.ok": "Хорошо",
	"privacy.offline": "Нет связи. Попробуйте ещё раз.",
	"report.about": "Имя увидит владелец сайта. Игрок об этом не узнает.",
	"report.name": "Какое имя?",
	"report.send": "Пожаловаться",
	"report.thanks": "Спасибо. Жалоба отправлена.",
	"report.gone": "На этом сервере нет записей об этом игроке.",
	"forget.title": "Забыть вас навсегда?",
	"forget.about": "Ваше имя, рейтинг, звёзды и серия будут стёрты. Отменить это нельзя.",
	"forget.remains": "В повторах останутся ваши ходы, но без имени. Текущий матч будет сдан.",
	"forget.no": "Ничего не стирать",
	"forget.yes": "Да, забыть меня",
	"forgotten.title": "Ваши данные стираются",
	"forgotten.about":
		"Сервер стирает ваше имя и ваши результаты. В этом браузере вы начнёте заново как новый игрок.",
};
