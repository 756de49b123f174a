// The words of the journey's map, in English.

export default {
	"journey.play": "Play",
	"journey.continue": "Continue",
	"journey.total": "Your stars:",
	"journey.race": "Race a friend",
	"journey.ghost": "Send a challenge",
	"journey.party": "Host a party",
	"journey.ghost.first": "Pass this level here, and a friend can race your recorded moves.",
	"journey.ghost.link": "Link to race your last win",
};
