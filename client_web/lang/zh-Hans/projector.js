// The words of a party's projector, in Simplified Chinese.

/** @type {Words} */
export default {
	"projector.qr": "本派对的二维码",
	"projector.door.open": "扫码，或访问",
	"projector.door.locked": "已停止加入",
	"projector.door.ended": "扫码查看成绩",
	"projector.local": "其他设备无法访问这个地址。",
	"projector.missing": "没有这个代码的派对。",
	"projector.empty": "谁会第一个加入？",
	"projector.edit": "改名或移除",
	"projector.soon": "下一场比赛即将开始",
	"projector.tables": "各桌比分",
	"projector.next": "接下来：{round}",
	"projector.paused": "已暂停",
	"projector.deserted": "等待玩家回来",
	"projector.closing": "最后的比赛",
	"projector.unplayed": "还没有比赛就结束了。",
};
