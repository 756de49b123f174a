// A row of gems, to decorate a card.

import { el } from "../dom.js";
import { paintGem } from "./sprites.js";

const GEM_PIXELS = Math.ceil(110 * devicePixelRatio);

/** @param {string} gems as board text */
export function gemRow(gems) {
	const pictures = [...gems].map((gem) => paintGem(gem, GEM_PIXELS));
	return el("div", { className: "gems", ariaHidden: "true" }, ...pictures);
}
