// The words of the replay viewer, in English.

export default {
	"replay.title": "Replay {code}",
	"replay.play": "Play",
	"replay.pause": "Pause",
	"replay.previous": "Previous move",
	"replay.next": "Next move",
	"replay.speed": "Speed",
	"replay.seek": "Time in the match",
	"replay.download": "Download",
	"replay.live": "This match is still being played.",
	"replay.failed": "The replay could not be loaded.",
	"analysis.form": "{accuracy}% accuracy · {pace} moves a minute",
	"analysis.advice": "Step through the moves, or pick a mark.",
	"analysis.best": "{name}: the best move, +{points}",
	"analysis.better": "{name}: +{points}, {seen} in sight. The gold move had {best}.",
	"analysis.special": "Missed a special.",
	"analysis.combo": "Missed a combo.",
	"analysis.failed": "The analysis could not be loaded.",
};
