// The words of following the best match, in Simplified Chinese.

/** @type {Words} */
export default {
	"tv.back": "全部对局",
	"tv.next": "下一局，等你上场",
	"tv.waiting": "公开对局一开始，就会在这里播出。",
	"tv.scan": "扫码开玩",
	"tv.qr": "游戏地址的二维码",
	"tv.own": "你的对局还在进行",
	"tv.return": "回到对局",
};
