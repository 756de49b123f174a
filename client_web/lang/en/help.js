// The words of "How to play", in English.

export default {
	"help.race":
		"You both start with the same board. Reach the target first, or lead when time is up.",
	"help.swap": "Swap two neighbours to line up three. Chains score more with each step.",
	"help.duel":
		"Clear four or more at once to throw stones: the more gems, the more stones. They wait a second, and land after their target's next move. Throw back in time to block them, or break them by clearing a gem beside them.",
	"help.fights": "Duels and battles",
	"help.knockout":
		"In a duel you are knocked out by 20 stones on your board, or 40 with those that wait. When time is up, fewer stones win.",
	"help.garbage":
		"In a block battle, clearing 2, 3 or 4 rows sends 1, 2 or 4 rows of garbage, or blocks those that wait for you. Hold (the C key) puts a piece aside for later. Whoever tops out loses.",
	"help.handicap": "Unevenly matched? Choose Duel, and invite with a handicap.",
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
	"keys.duel": "Keys: arrows move, Space picks a gem, then an arrow swaps it.",
	"keys.collapse": "Keys: arrows move, Space clears the group.",
	"keys.blocks":
		"Keys: ← and → move, ↑ or X turns, Z turns back, ↓ drops softly, Space drops at once.",
};
