// The words of following the best match, in Traditional Chinese.

/** @type {Words} */
export default {
	"tv.back": "全部對局",
	"tv.next": "下一局，等你上場",
	"tv.waiting": "公開對局一開始，就會在這裡播出。",
	"tv.scan": "掃碼開玩",
	"tv.qr": "遊戲網址的 QR 碼",
	"tv.own": "你的對局還在進行",
	"tv.return": "回到對局",
};
