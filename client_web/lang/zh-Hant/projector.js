// The words of a party's projector, in Traditional Chinese.

/** @type {Words} */
export default {
	"projector.qr": "本派對的 QR 碼",
	"projector.door.open": "掃描，或前往",
	"projector.door.locked": "已停止加入",
	"projector.door.ended": "掃描查看成績",
	"projector.local": "其他裝置無法連到這個位址。",
	"projector.missing": "沒有這個代碼的派對。",
	"projector.empty": "誰會第一個加入？",
	"projector.edit": "改名或移除",
	"projector.soon": "下一場比賽即將開始",
	"projector.tables": "各桌比分",
	"projector.next": "接下來：{round}",
	"projector.paused": "已暫停",
	"projector.deserted": "等待玩家回來",
	"projector.closing": "最後的比賽",
	"projector.unplayed": "還沒有比賽就結束了。",
};
