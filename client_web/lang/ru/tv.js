// The words of following the best match, in Russian.

/** @type {Words} */
export default {
	"tv.back": "Все матчи",
	"tv.next": "Следующая гонка может стать вашей",
	"tv.waiting": "Открытый матч появится здесь, как только начнётся.",
	"tv.scan": "Сканируйте и играйте",
	"tv.qr": "QR-код с адресом игры",
	"tv.own": "Ваша гонка ещё идёт",
	"tv.return": "Вернуться в гонку",
};
