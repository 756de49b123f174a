// The words of entering a code or a link, in English.

export default {
	"code.title": "Enter a code",
	"code.label": "Party or room code",
	"code.join": "Join",
	"code.advice": "Type the six characters, or paste a whole link.",
	"code.none":
		"That is no code or link. A code has six letters and digits, and never 0, 1, I, L or O.",
	"code.long": "That is over {most} characters. Paste just the link.",
	"code.elsewhere": "That link is for another server: {host}",
	"code.open": "Open it there",
};
