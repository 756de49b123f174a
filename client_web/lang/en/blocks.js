// The words of blocks mode, in English.

export default {
	"blocks.next": "Next",
	"blocks.topped": "Topped out",
	"blocks.left": "Left",
	"blocks.right": "Right",
	"blocks.down": "Down",
	"blocks.turn": "Turn",
	"blocks.drop": "Drop",
	"blocks.back": "Turn back",
	"blocks.hold": "Hold",
	"blocks.held": "Held",
	"blocks.none": "nothing",
};
