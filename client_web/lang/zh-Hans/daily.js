// The words of the daily ranking, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"daily.play": "玩今天的棋盘",
	"daily.rule": "一分钟，人人宝石相同。首次尝试计入排名。",
	"daily.earlier": "前一天",
	"daily.later": "后一天",
	"daily.empty": "还没有人玩过，来当第一个吧！",
	"daily.none": "这一天没有排名。",
	"daily.replay": "观看 {name} 的回放",
	"daily.replays": "当天结束后即可观看回放。",
};

export default words;
