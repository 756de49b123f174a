// The words of who a tab plays as, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"second.title": "另一個分頁裡也是你",
	"second.about": "所有分頁都是同一位玩家。要坐另一個座位，此分頁可以作為訪客，直到關閉。",
	"second.accept": "作為第二位玩家加入",
	"second.decline": "以自己的身分繼續等待",
	"guest.title": "訪客：第二位玩家",
	"guest.switch": "切換回去",
	"guest.about": "訪客只存在於此分頁。關閉或切換回去後，其名字、等級分和對局都會消失。",
	"guest.racing": "訪客正在對局中，之後將無法回到該對局。",
	"guest.end": "換回我平時的玩家",
};

export default words;
