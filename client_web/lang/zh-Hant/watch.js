// The words of the list of matches to watch, in Traditional Chinese.

/** @type {Words} */
export default {
	"watch.live": "正在進行",
	"watch.recent": "最近的對局",
	"watch.empty": "現在沒有人在比賽",
	"watch.first": "開始一局，別人就能在這裡觀戰。",
	"watch.play": "尋找對手",
	"watch.tv": "gemrace TV",
	"watch.tv.about": "自動跟隨最精彩的對局",
	"watch.file": "開啟重播檔案",
	"watch.file.about": "來自任何伺服器",
	"watch.rated": "計分賽",
	"watch.free": "等待對手",
	"watch.winner": "勝者",
	"watch.go.watch": "觀戰",
	"watch.go.join": "加入",
	"watch.go.replay": "重播",
	"watch.parties": "派對與競技場",
	"watch.party.on": "進行中",
	"watch.party.soon": "等待主持人開始",
	"watch.party.at": "開始時間：{time}",
};
