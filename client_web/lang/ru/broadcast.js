// The words of a match that is shown to an audience, in Russian.

/** @type {Words} */
export default {
	"broadcast.versus": "{one} против {other}",
	"broadcast.resigned": "Соперник сдался",
	"broadcast.forfeit": "Техническое поражение",
	"broadcast.stopped": "Остановлено ведущим",
};
