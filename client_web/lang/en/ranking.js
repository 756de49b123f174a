// The words of a party's standings and podium, in English.

export default {
	"ranking.title": "Standings",
	"ranking.podium": "The podium",
	"ranking.points": "Points: {points}",
	"ranking.more": "and {count} more",
	"ranking.streak": "Wins in a row: {count}",
	"ranking.absent": "Away",
	"ranking.resting": "Paused",
	"ranking.rounds": "Party",
	"ranking.arena": "Arena",
	"ranking.length.rounds": "Rounds: {count}",
	"ranking.length.arena": "{count} min",
	"ranking.players": "Players: {count}",
	"ranking.round": "Round {round} of {rounds}",
	"ranking.final": "The final",
};
