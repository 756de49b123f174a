// The words of the list of matches to watch, in Simplified Chinese.

/** @type {Words} */
export default {
	"watch.live": "正在进行",
	"watch.recent": "最近的对局",
	"watch.empty": "现在没有人在比赛",
	"watch.first": "开始一局，别人就能在这里观战。",
	"watch.play": "寻找对手",
	"watch.tv": "gemrace TV",
	"watch.tv.about": "自动跟随最精彩的对局",
	"watch.file": "打开回放文件",
	"watch.file.about": "来自任何服务器",
	"watch.rated": "计分赛",
	"watch.free": "等待对手",
	"watch.winner": "胜者",
	"watch.go.watch": "观战",
	"watch.go.join": "加入",
	"watch.go.replay": "回放",
	"watch.parties": "派对与竞技场",
	"watch.party.on": "进行中",
	"watch.party.soon": "等待主持人开始",
	"watch.party.at": "开始时间：{time}",
};
