// Shares a move's progress out among its steps. The server says only what the whole move leaves.

import { describe, isObstacle, KEY } from "../../ui/art/gems.js";

/** The cells with which a step brings a goal nearer. @param {Taking} taking @param {string} goal */
function cellsFor({ taken, made, thawed }, goal) {
	if (goal === "ice") return thawed;
	if (goal === "empty") return taken.slice(made).map(([cell]) => cell);
	return taken.filter(([, held]) => goalOf(held) === goal).map(([cell]) => cell);
}

/** @param {string} held */
function goalOf(held) {
	if (held === KEY) return "keys";
	return isObstacle(held) ? "stones" : String(describe(held).colour);
}

/** What is left of a goal after each step that counts for it. The last is always `after`.
 * @param {string} goal @param {number} before @param {number} after @param {Taking[]} takings
 * @param {number} now for a move that is not animated @returns {Count[]} */
export function countsOf(goal, before, after, takings, now) {
	const counts = [];
	let left = before;
	for (const taking of takings) {
		const cells = cellsFor(taking, goal).slice(0, Math.max(0, left - after));
		left -= cells.length;
		if (cells.length) counts.push({ time: taking.start, left, cells });
	}
	if (left !== after) counts.push({ time: takings.at(-1)?.start ?? now, left: after, cells: [] });
	return counts;
}
