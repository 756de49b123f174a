// Both scores over the time of a match.

import { shape } from "../../ui/icons.js";

/** @param {Moved[]} moves @param {number} length */
export function scoreGraph(moves, length) {
	const top = moves.reduce((most, { score }) => Math.max(most, score), 1);
	const paths = [0, 1].map((seat) => {
		const stairs = moves
			.filter((move) => move.seat === seat)
			.map(({ t, score }) => `H${t}V${100 - (92 * score) / top}`);
		return shape("path", { d: `M0 100${stairs.join("")}H${length}V100` });
	});
	const box = { viewBox: `0 0 ${length} 100`, preserveAspectRatio: "none" };
	return shape("svg", { class: "graph", "aria-hidden": "true", ...box }, ...paths);
}
