// The daily board's card in the lobby, and the figures that it shares with the result.

import { dailyRecord } from "../daily.js";
import { button, el, fill } from "../dom.js";
import { formatNumber, t } from "../text.js";

const FIGURES = /** @type {const} */ (["today", "best", "streak"]);

/** @param {DailyRecord} record */
export function dailyFigures(record) {
	const figures = FIGURES.map((name) =>
		el("div", {}, el("strong", {}, formatNumber(record[name])), t(`daily.${name}`)),
	);
	return el("div", "figures row muted", ...figures);
}

/** @param {App["enter"]} enter */
export function dailyCard(enter) {
	const about = el("div");
	const play = button(t("daily.title"), () => enter({ type: "create", daily: true }));

	/** @param {number} now */
	function show(now) {
		const record = dailyRecord(now);
		fill(about, record.day ? dailyFigures(record) : el("small", "muted", t("daily.about")));
	}

	show(Date.now());
	return { element: el("section", "card daily", play, about), show };
}
