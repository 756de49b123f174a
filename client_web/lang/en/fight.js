// The words of a fight, in English.

export default {
	"fight.start": "Fight!",
	"fight.sign": "KO",
	"fight.knockout": "Knockout!",
	"fight.danger": "Danger",
	"fight.endangered": "You are in danger!",
	"fight.reeling": "{name} is in danger!",
	"fight.parried": "Blocked {count}!",
	"fight.pieces": "in {pieces}",
	"meter.stones":
		"Stones: {filled} of {limit}. Waiting: {count}. Landing after the next move: {next}.",
	"meter.rows":
		"Height: {filled} of {limit}. Rows waiting: {count}. Rising after this piece: {next}.",
	"sent.stones": "Stones thrown: {count}.",
	"sent.rows": "Rows sent: {count}.",
	"incoming.stones": "Stones coming: {count}.",
	"incoming.rows": "Rows coming: {count}.",
	"landed.stones": "Stones landed. You have {filled} of {limit}.",
	"landed.rows": "Rows rose. Your height is {filled} of {limit}.",
	"loads.stones": "Stones {first} : {second}",
	"loads.rows": "Grey rows {first} : {second}",
	"throw.rows": "Clear two rows or more at once to attack.",
	"parry.stones": "Stones land after your move. Clear four or more to block them.",
	"parry.rows": "Rows are coming! Clear two or more at once to block.",
	"break.stones": "Match next to a stone to break it. 20 stones knock you out.",
	"break.rows": "Fill the gap in a grey row to clear it.",
};
