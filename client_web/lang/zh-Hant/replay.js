// The words of the replay viewer, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"replay.title": "重播 {code}",
	"replay.play": "播放",
	"replay.pause": "暫停",
	"replay.previous": "上一步",
	"replay.next": "下一步",
	"replay.speed": "速度",
	"replay.seek": "比賽時間",
	"replay.download": "下載",
	"replay.live": "這場比賽還在進行。",
	"replay.failed": "無法載入重播。",
	"analysis.form": "準確率 {accuracy}% · 每分鐘 {pace} 步",
	"analysis.advice": "逐步查看，或點選一個標記。",
	"analysis.best": "{name}：最佳一步，+{points}",
	"analysis.better": "{name}：+{points}，可預見 {seen}。金色的一步有 {best}。",
	"analysis.special": "錯過了特殊寶石。",
	"analysis.combo": "錯過了組合。",
	"analysis.failed": "無法載入分析。",
};

export default words;
