// The words of the list of matches to watch, in English.

export default {
	"watch.live": "Live now",
	"watch.recent": "Recent races",
	"watch.empty": "Nobody is racing right now",
	"watch.first": "Start a race, and others can watch you here.",
	"watch.play": "Find an opponent",
	"watch.tv": "gemrace TV",
	"watch.tv.about": "Always on the best match",
	"watch.file": "Open a replay file",
	"watch.file.about": "From any server",
	"watch.rated": "Rated",
	"watch.free": "Waiting for an opponent",
	"watch.winner": "Winner",
	"watch.go.watch": "Watch",
	"watch.go.join": "Join",
	"watch.go.replay": "Replay",
	"watch.parties": "Parties and arenas",
	"watch.party.on": "On now",
	"watch.party.soon": "Waiting for the host to start",
	"watch.party.at": "Starts: {time}",
};
