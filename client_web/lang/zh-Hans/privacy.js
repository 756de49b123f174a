// The words of reporting a name and of being forgotten, in Simplified Chinese.

/** @type {Words} */
export default {
	"privacy.ok": "好",
	"privacy.offline": "没有连接，请重试。",
	"report.about": "网站管理员会看到这个名字，该玩家不会收到通知。",
	"report.name": "哪个名字？",
	"report.send": "举报",
	"report.thanks": "谢谢，举报已提交。",
	"report.gone": "此服务器没有该玩家的记录。",
	"forget.title": "永久删除你的数据？",
	"forget.about": "你的名字、等级分、星星和连续天数将被删除，且无法恢复。",
	"forget.remains": "回放会保留你的走法，但不含名字。正在进行的比赛按认输处理。",
	"forget.no": "全部保留",
	"forget.yes": "是的，删除",
	"forgotten.title": "正在删除你的数据",
	"forgotten.about": "服务器正在删除你的名字和记录。此浏览器将以新玩家身份重新开始。",
};
