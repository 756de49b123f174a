// The words of reporting a name and of being forgotten, in English.

export default {
	"privacy.ok": "OK",
	"privacy.offline": "There is no connection. Please try again.",
	"report.about": "Whoever runs this site will see the name. The player is not told.",
	"report.name": "Which name?",
	"report.send": "Report",
	"report.thanks": "Thank you. The name has been reported.",
	"report.gone": "This server has no record of that player.",
	"forget.title": "Forget you for good?",
	"forget.about": "Your name, ratings, stars and streak will be erased. This cannot be undone.",
	"forget.remains": "Replays keep your moves, without your name. You give up any match that is on.",
	"forget.no": "Keep everything",
	"forget.yes": "Yes, forget me",
	"forgotten.title": "You are being forgotten",
	"forgotten.about":
		"The server is erasing your name and your record. This browser now starts again as a new player.",
};
