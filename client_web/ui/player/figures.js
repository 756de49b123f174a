// A player's figures on the daily board, as its ranking and its result show them.

import { formatNumber, t } from "../../lang/text.js";
import { el } from "../dom.js";

const FIGURES = /** @type {const} */ (["today", "best", "streak"]);

/** @param {DailyRecord} record */
export function dailyFigures(record) {
	const figures = FIGURES.map((name) =>
		el(
			"div",
			{},
			el("strong", {}, record[name] === null ? "–" : formatNumber(record[name])),
			t(`daily.${name}`),
		),
	);
	return el("div", "figures row muted", ...figures);
}
