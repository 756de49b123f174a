// The words of the projector's buttons and the host's controls, in Simplified Chinese.

/** @type {Words} */
export default {
	"desk.title": "主持人控制",
	"desk.full": "全屏",
	"desk.start": "开始",
	"desk.resume": "继续",
	"desk.again": "再来一次",
	"desk.join": "我也参加",
	"desk.results": "全部成绩",
	"desk.link": "派对链接",
	"desk.locked": "停止加入",
	"desk.made_up": "只用随机名字",
	"desk.paused": "当前比赛结束后暂停",
	"desk.final": "前两名进行决赛",
	"desk.cancel": "取消",
	"desk.end": "提前结束",
	"desk.end.ask": "现在结束派对？",
	"desk.end.effect": "进行中的比赛判领先者获胜，随后显示领奖台。",
	"desk.end.yes": "确定结束",
	"desk.find": "查找要改名或移除的玩家",
	"desk.name": "名字（留空则随机生成）",
	"desk.rename": "改名",
	"desk.remove": "移除",
	"desk.remove.ask": "移除 {name}？",
	"desk.remove.effect": "该玩家将退出排名，且不能以此身份再加入。",
	"desk.remove.yes": "确定移除",
};
