// The English of the help and the editor, which load on demand. A translation is one file that
// has the keys of both this and en.js.

export default {
	"help.race":
		"You both start with the same board. Reach the target first, or lead when time is up.",
	"help.swap": "Swap two neighbours to line up three. Chains score more with each step.",
	"help.row": "Four in a row make it. It clears its row.",
	"help.column": "Four in a column make it. It clears its column.",
	"help.bomb": "An L or a T makes it. It clears the gems around it.",
	"help.rainbow": "Five in a line make it. Swap it with a gem to clear that colour.",
	"help.combo": "Swap two specials with each other for a bigger blast.",
	"keys.swap": "Keys: arrows move, Space picks a gem, then an arrow swaps it.",
	"help.collapse":
		"Tap a group of three or more of one colour. Big groups score far more, and your moves are counted.",
	"keys.collapse": "Keys: arrows move, Space clears the group.",
	"help.blocks":
		"Steer the falling pieces to fill whole rows. Several rows at once score more. Your game is over when the well is full.",
	"keys.blocks":
		"Keys: ← and → move, ↑ or X turns, Z turns back, ↓ drops softly, Space drops at once.",

	"editor.rules": "Rules",
	"editor.board": "Board",
	"editor.room": "Room",
	"editor.preset": "Start from a preset",
	"editor.create": "Open the room",
	"editor.link": "Link to this set-up",
	"editor.damaged":
		"This link is damaged or cut short, so the form has the usual settings. Ask for the link again.",
	"editor.failed": "The settings could not be loaded. Reload the page to try again.",
	"editor.refused": "The room was not opened.",
	"editor.fault": "Look at row {row}, column {column}.",
	"level.brush": "Brush",
	"level.dealt": "any gem",
	"level.cell": "Row {row}, column {column}: {cell}",
	"level.advice": "Tap or drag to paint. Keys: arrows move, Space paints.",
	"level.text": "Or paste rows of text",
	"level.legend":
		"? any gem, # hole, . empty, 1–8 colours, a–h row gems, A–H column gems, s–z bombs, * rainbow",
	"level.clear": "Start over",
	"setting.width": "Width",
	"setting.height": "Height",
	"setting.target": "Target (0 for none)",
	"setting.seconds": "Clock, in seconds",
	"setting.moves": "Moves each",
	"setting.pace_ms": "Time per step, in ms",
	"setting.kinds": "Colours",
	"setting.refill": "New gems drop in",
	"setting.specials": "Special gems",
	"setting.scoring": "Scoring",
	"setting.deadlock": "When stuck",
	"setting.seed": "Seed (optional)",
	"setting.opponent": "Opponent",
	"setting.public": "List it in the lobby",
	"setting.watch": "I only watch",
	"option.cascade": "Chains",
	"option.square": "Size squared",
	"option.shuffle": "Shuffle",
	"option.end": "Game over",
	"option.friend": "A friend",
	"option.easy": "Easy bot",
	"option.medium": "Medium bot",
	"option.hard": "Hard bot",
};
