// The words of the daily ranking, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"daily.play": "玩今天的棋盤",
	"daily.rule": "一分鐘，人人寶石相同。首次嘗試計入排名。",
	"daily.earlier": "前一天",
	"daily.later": "後一天",
	"daily.empty": "還沒有人玩過，來當第一個吧！",
	"daily.none": "這一天沒有排名。",
	"daily.replay": "觀看 {name} 的重播",
	"daily.replays": "當天結束後即可觀看重播。",
};

export default words;
