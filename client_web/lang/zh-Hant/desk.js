// The words of the projector's buttons and the host's controls, in Traditional Chinese.

/** @type {Words} */
export default {
	"desk.title": "主持人控制",
	"desk.full": "全螢幕",
	"desk.start": "開始",
	"desk.resume": "繼續",
	"desk.again": "再來一次",
	"desk.join": "我也參加",
	"desk.results": "全部成績",
	"desk.link": "派對連結",
	"desk.locked": "停止加入",
	"desk.made_up": "只用隨機名字",
	"desk.paused": "目前比賽結束後暫停",
	"desk.final": "前兩名進行決賽",
	"desk.cancel": "取消",
	"desk.end": "提前結束",
	"desk.end.ask": "現在結束派對？",
	"desk.end.effect": "進行中的比賽判領先者獲勝，隨後顯示頒獎台。",
	"desk.end.yes": "確定結束",
	"desk.find": "尋找要改名或移除的玩家",
	"desk.name": "名字（留空則隨機產生）",
	"desk.rename": "改名",
	"desk.remove": "移除",
	"desk.remove.ask": "移除 {name}？",
	"desk.remove.effect": "該玩家將退出排名，且不能以此身分再加入。",
	"desk.remove.yes": "確定移除",
};
