// Both scores over the time of a match.

import { el } from "../../ui/dom.js";

/** @param {string} tag @param {Record<string, string>} attributes */
function svg(tag, attributes) {
	const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
	for (const name in attributes) element.setAttribute(name, attributes[name]);
	return element;
}

/** @param {Moved[]} moves @param {number} length */
export function scoreGraph(moves, length) {
	const top = moves.reduce((most, { score }) => Math.max(most, score), 1);
	const graph = svg("svg", { viewBox: `0 0 ${length} 100`, preserveAspectRatio: "none" });
	for (const seat of [0, 1]) {
		const stairs = moves
			.filter((move) => move.seat === seat)
			.map(({ t, score }) => `H${t}V${100 - (92 * score) / top}`);
		graph.append(svg("path", { d: `M0 100${stairs.join("")}H${length}V100` }));
	}
	return el("div", { className: "graph", ariaHidden: "true" }, graph);
}
