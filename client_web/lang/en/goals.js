// The words of goals, in English.

export default {
	"goals.title": "Goals",
	"goals.all": "Goal: {goals}",
	"goals.comma": ", ",
	"goals.collect": "{gem} ×{count}",
	"goals.do.ice": "clear the ice",
	"goals.do.stones": "break all stones and crates",
	"goals.do.keys": "bring the keys down",
	"goals.do.empty": "empty the board",
	"goals.name.ice": "ice",
	"goals.name.stones": "stones and crates",
	"goals.name.keys": "keys",
	"goals.name.empty": "cells to empty",
	"goals.left": "{goal}: {count} to go",
	"goals.done": "{goal}: done",
	"goals.met": "Goal reached!",
	"goals.race": "First to the goal",
};
