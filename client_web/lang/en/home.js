// The words of the first screen, in English.

export default {
	"home.play": "Play now",
	"home.quick": "Quick match",
	"home.resume": "Back to your match",
	"home.return": "Back to your room",
	"home.against": "Against {name}",
	"home.room": "Your seat is kept in {code}",
	"home.games": "Choose a game",
	"home.games.about": "With a friend, a stranger or a bot",
	"home.daily.new": "One minute, one board for all",
	"home.daily.due": "New board! Streak: {streak}",
	"home.daily.played": "Today: {today} · Best: {best} · Streak: {streak}",
	"home.code": "Enter a code",
	"home.file": "Open a replay file",
	"home.you": "This is you",
	"home.done": "Done",
	"home.record": "Your ratings and matches",
	"home.party.back": "Back to your party",
	"home.journey.new": "Levels to play alone, with stars to win",
	"home.journey.stars": "Stars: {stars} · Levels passed: {levels}",
	"home.journey.begun": "Your level is waiting for you",
};
