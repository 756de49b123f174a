// The words of reporting a name and of being forgotten, in Traditional Chinese.

/** @type {Words} */
export default {
	"privacy.ok": "好",
	"privacy.offline": "沒有連線，請再試一次。",
	"report.about": "網站管理員會看到這個名字，該玩家不會收到通知。",
	"report.name": "哪個名字？",
	"report.send": "檢舉",
	"report.thanks": "謝謝，檢舉已送出。",
	"report.gone": "此伺服器沒有該玩家的紀錄。",
	"forget.title": "永久刪除你的資料？",
	"forget.about": "你的名字、等級分、星星和連續天數將被刪除，且無法復原。",
	"forget.remains": "重播會保留你的走法，但不含名字。進行中的比賽視為認輸。",
	"forget.no": "全部保留",
	"forget.yes": "是的，刪除",
	"forgotten.title": "正在刪除你的資料",
	"forgotten.about": "伺服器正在刪除你的名字和紀錄。此瀏覽器將以新玩家身分重新開始。",
};
