// Everyone's standing, as a table.

import { formatNumber, t } from "../../lang/text.js";
import { el } from "../../ui/dom.js";
import { nameplate } from "../../ui/player/nameplate.js";
import { createPages } from "./pages.js";

const COLUMNS = /** @type {const} */ (["place", "name", "points", "record", "score"]);

/** @param {Server.Standing[]} standings @param {string} [viewer] */
export function standingsTable(standings, viewer) {
	/** @param {Server.Standing} standing */
	function row(standing) {
		const { place, player, points, wins, draws, losses, score } = standing;
		const cells = [
			el("td", {}, formatNumber(place)),
			el("th", { scope: "row" }, nameplate(standing, player === viewer)),
			el("td", {}, el("strong", {}, formatNumber(points))),
			el("td", {}, [wins, draws, losses].map(formatNumber).join(" · ")),
			el("td", {}, formatNumber(score)),
		];
		return [el("tr", {}, ...cells)];
	}

	const heads = COLUMNS.map((name) => el("th", { scope: "col" }, t(`results.${name}`)));
	const body = el("tbody");
	const pages = createPages(body, row);
	pages.show(standings);
	const table = el("table", "results-table", el("thead", {}, el("tr", {}, ...heads)), body);
	return el("section", "part", el("h2", {}, t("ranking.title")), table, pages.more);
}
