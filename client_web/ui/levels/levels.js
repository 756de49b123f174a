// The journey's levels, as the server has them, and how they are named and starred.

import { t, tOr } from "../../lang/text.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";

const PATIENCE_MS = 8000;
/** @type {Level[]} */
let known = [];

/** Empty if the server does not answer. The next call then asks again. */
export async function loadLevels() {
	if (known.length) return known;
	try {
		const response = await fetch("api/levels", { signal: AbortSignal.timeout(PATIENCE_MS) });
		if (response.ok) known = (await response.json()).levels;
	} catch {
		// Each caller does without them, or offers another try.
	}
	return known;
}

/** The level that a room plays, if this server still has it. @param {Room} room */
export const levelOf = async ({ journey }) =>
	journey ? (await loadLevels()).find(({ id }) => id === journey) : undefined;

/** @param {string} id */
export const levelName = (id) => tOr(`level.${id}`, id);

/** The map, scrolled to a level. @param {string} id */
export const mapHash = (id) => `#journey&at=${id}`;

/** Three stars, of which `count` are lit. @param {number} count */
export function starRow(count) {
	const stars = [1, 2, 3].map((star) => el("span", star <= count ? "lit" : "", icon("star")));
	const ariaLabel = t("levels.stars", { count });
	return el("span", { className: "star-row", role: "img", ariaLabel }, ...stars);
}
