// The words of a party's projector, in English.

export default {
	"projector.qr": "QR code of this party",
	"projector.door.open": "Scan, or join at",
	"projector.door.locked": "Closed to newcomers",
	"projector.door.ended": "Scan for the results",
	"projector.local": "Other devices cannot reach this address.",
	"projector.missing": "There is no party with that code.",
	"projector.empty": "Who will be first?",
	"projector.edit": "Rename or remove",
	"projector.soon": "The next match is coming up",
	"projector.tables": "Tables",
	"projector.next": "Next: {round}",
	"projector.paused": "Paused",
	"projector.deserted": "Waiting for players to come back",
	"projector.closing": "The last matches",
	"projector.unplayed": "It ended before any match was played.",
};
