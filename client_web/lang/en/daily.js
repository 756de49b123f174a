// The words of the daily ranking, in English.

export default {
	"daily.play": "Play today's board",
	"daily.rule": "One minute, and the same gems for all. Your first try is ranked.",
	"daily.earlier": "The day before",
	"daily.later": "The day after",
	"daily.empty": "Nobody has played yet. Be the first!",
	"daily.none": "There is no ranking for this day.",
	"daily.replay": "Watch the replay of {name}",
	"daily.replays": "The replays open once the day is over.",
};
