// The words of the emotes, in English.

export default {
	"emote.open": "Emotes",
	"emote.mute": "Mute emotes",
	"emote.said": "{name}: {words}",
	"emote.wait": "Wait a moment before the next emote.",
	"emote.hello": "Hello!",
	"emote.nice": "Nice!",
	"emote.wow": "Wow!",
	"emote.oops": "Oops!",
	"emote.taunt": "Catch me!",
	"emote.thanks": "Thanks!",
};
