// The game's name under a row of its gems.

import { t } from "../../lang/text.js";
import { el } from "../dom.js";
import { paintGem } from "./sprites.js";

const GEM_PIXELS = Math.ceil(110 * devicePixelRatio);

/** @param {string} gems as board text */
export function gemRow(gems) {
	const pictures = [...gems].map((gem) => paintGem(gem, GEM_PIXELS));
	return el("div", { className: "gems", ariaHidden: "true" }, ...pictures);
}

export const banner = () =>
	el(
		"header",
		"banner",
		gemRow("1235*46"),
		el("h1", "logo", t("title")),
		el("p", "muted", t("tagline")),
	);
