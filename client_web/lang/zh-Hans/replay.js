// The words of the replay viewer, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"replay.title": "回放 {code}",
	"replay.play": "播放",
	"replay.pause": "暂停",
	"replay.previous": "上一步",
	"replay.next": "下一步",
	"replay.speed": "速度",
	"replay.seek": "比赛时间",
	"replay.download": "下载",
	"replay.live": "这场比赛还在进行。",
	"replay.failed": "无法加载回放。",
	"analysis.form": "准确率 {accuracy}% · 每分钟 {pace} 步",
	"analysis.advice": "逐步查看，或点选一个标记。",
	"analysis.best": "{name}：最佳一步，+{points}",
	"analysis.better": "{name}：+{points}，可预见 {seen}。金色的一步有 {best}。",
	"analysis.special": "错过了特殊宝石。",
	"analysis.combo": "错过了组合。",
	"analysis.failed": "无法加载分析。",
};

export default words;
