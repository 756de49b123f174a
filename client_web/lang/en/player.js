// The words of who a tab plays as, in English.

export default {
	"second.title": "That's you in the other tab",
	"second.about":
		"Every tab is the same player. To take the other seat, this tab can be a guest until you close it.",
	"second.accept": "Play as a second player",
	"second.decline": "Keep waiting as myself",
	"guest.title": "Guest: second player",
	"guest.switch": "Switch back",
	"guest.about":
		"This guest lives only in this tab. Their name, ratings and matches go when you close it or switch back.",
	"guest.racing": "The guest is in a match, and could not return to it.",
	"guest.end": "Be my usual player again",
};
