// A whole level as text: its rows, and then its ice, goals and moves, each after its English name.

import { THINGS } from "../../../ui/art/goals.js";
import { typed } from "../rows.js";

const HEADING = /^\s*(ice|goals|moves)\s*:/im;

/** @param {string[]} rows @param {Chosen} settings */
export function textOf(rows, { ice, goals, moves }) {
	const aims = [
		...Object.entries(goals?.collect ?? {}).map(([colour, count]) => `${colour}=${count}`),
		...THINGS.filter((thing) => goals?.[thing]),
	];
	const lines = [...rows];
	if (ice) lines.push("ice:", ...ice);
	if (goals) lines.push(`goals: ${aims.join(" ")}`);
	if (moves) lines.push(`moves: ${moves}`);
	return lines.join("\n");
}

/** Null if the text has no cells. `unread` has the words after a heading that mean nothing.
 * @param {string} text */
export function readText(text) {
	const [cells, ...rest] = text.normalize("NFKC").split(HEADING);
	const level = typed(cells);
	if (!level) return null;
	/** @param {string} heading */
	const under = (heading) =>
		rest.filter((_, i) => i % 2 && rest[i - 1].toLowerCase() === heading).join("\n");
	const { goals, unread } = readGoals(under("goals"));
	const moves = under("moves").trim();
	const counted = /^\d{1,9}$/.test(moves);
	if (moves && !counted) unread.push(moves);
	const ice = typed(under("ice"))?.rows;
	return { level: { ...level, ice }, goals, moves: counted ? Number(moves) : undefined, unread };
}

/** @param {string} text */
function readGoals(text) {
	const words =
		text
			.toLowerCase()
			.replace(/\s*=\s*/g, "=")
			.match(/[^\s,]+/g) ?? [];
	/** @type {Goals} */
	const goals = {};
	const unread = [];
	for (const word of words) {
		const [, colour, count] = /^([1-8])=(\d{1,9})$/.exec(word) ?? [];
		const thing = THINGS.find((each) => each === word);
		if (colour) goals.collect = { ...goals.collect, [colour]: Number(count) };
		else if (thing) goals[thing] = true;
		else unread.push(word);
	}
	return { goals, unread };
}
