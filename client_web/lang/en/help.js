// The words of "How to play", in English.

export default {
	"help.race":
		"You both start with the same board. Reach the target first, or lead when time is up.",
	"help.swap": "Swap two neighbours to line up three. Chains score more with each step.",
	"help.row": "Four in a row make it. It clears its row.",
	"help.column": "Four in a column make it. It clears its column.",
	"help.bomb": "An L or a T makes it. It clears the gems around it.",
	"help.rainbow": "Five in a line make it. Swap it with a gem to clear that colour.",
	"help.combo": "Swap two specials with each other for a bigger blast.",
	"help.collapse":
		"Tap a group of three or more of one colour. Big groups score far more, and your moves are counted.",
	"help.blocks":
		"Steer the falling pieces to fill whole rows. Several rows at once score more. Your game is over when the well is full.",
	"keys.swap": "Keys: arrows move, Space picks a gem, then an arrow swaps it.",
	"keys.collapse": "Keys: arrows move, Space clears the group.",
	"keys.blocks":
		"Keys: ← and → move, ↑ or X turns, Z turns back, ↓ drops softly, Space drops at once.",
};
