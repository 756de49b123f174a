// The words of a match that is shown to an audience, in English.

export default {
	"broadcast.versus": "{one} vs {other}",
	"broadcast.resigned": "By resignation",
	"broadcast.forfeit": "By forfeit",
	"broadcast.stopped": "Stopped by the host",
};
