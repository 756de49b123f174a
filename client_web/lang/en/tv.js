// The words of following the best match, in English.

export default {
	"tv.back": "All matches",
	"tv.next": "The next race could be yours",
	"tv.waiting": "Public matches appear here as they start.",
	"tv.scan": "Scan to play",
	"tv.qr": "QR code of the game's address",
	"tv.own": "Your own race is still on",
	"tv.return": "Back to your race",
};
