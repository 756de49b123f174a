// A player's figures on the daily board, as home and the result show them.

import { formatNumber, t } from "../../lang/text.js";
import { el } from "../dom.js";

const FIGURES = /** @type {const} */ (["today", "best", "streak"]);

/** @param {DailyRecord} record */
export function dailyFigures(record) {
	const figures = FIGURES.map((name) =>
		el("div", {}, el("strong", {}, formatNumber(record[name])), t(`daily.${name}`)),
	);
	return el("div", "figures row muted", ...figures);
}
