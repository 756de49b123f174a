// Every table as a small scoreboard.

import { formatNumber, t } from "../../lang/text.js";
import { el, fill, setText } from "../../ui/dom.js";
import { createGrid } from "../../ui/party/ranking/grid.js";
import { nameText } from "../../ui/player/names.js";

const SEATS = [0, 1];

/** @param {Server.Match[]} matches @param {Server.LiveTable[]} signals @returns {ShownTable[]} */
export function withFigures(matches, signals) {
	const latest = new Map(signals.map((signal) => [signal.room, signal]));
	return matches.map((match) => {
		const signal = match.live ? latest.get(match.room) : undefined;
		const scores = signal?.scores ?? match.scores ?? [0, 0];
		/** A removed player's name is empty. @type {[string, string]} */
		const names = [match.names[0] || "—", match.names[1] || "—"];
		return {
			...match,
			names,
			scores,
			loads: signal?.loads ?? null,
			leader: signal?.leader ?? match.winner,
		};
	});
}

/** @param {number[]} capacities the most tables for one column, for two…
 * @param {() => string | undefined} featured the room that is shown large */
export function createTables(capacities, featured) {
	/** @param {ShownTable} table */
	const keyOf = ({ room }) => room;
	const grid = createGrid("show-tables", capacities, keyOf, () => createTable(featured));
	grid.element.ariaLabel = t("projector.tables");

	return {
		element: grid.element,

		/** @param {ShownTable[]} tables @param {number} total with those that are not given */
		show: (tables, total) => grid.show(tables, total, (count) => t("ranking.more", { count })),
	};
}

/** @param {() => string | undefined} featured */
function createTable(featured) {
	const rows = SEATS.map(() => el("div"));
	const figures = SEATS.map(() => el("strong"));
	const element = el("li", "show-table", ...rows);
	let named = "";

	/** @param {ShownTable} table */
	function update({ room, names, live, scores, loads, leader, reason }) {
		const renamed = named !== JSON.stringify(names);
		named = JSON.stringify(names);
		for (const seat of SEATS) {
			if (renamed) fill(rows[seat], nameText(names[seat]), figures[seat]);
			// Points say nothing of who won by a knockout or a forfeit.
			const unscored = reason === "knockout" || reason === "forfeit";
			const mark = seat === leader ? "✓" : "–";
			setText(figures[seat], unscored ? mark : formatNumber((loads ?? scores)[seat]));
			rows[seat].classList.toggle("show-leads", seat === leader);
		}
		element.classList.toggle("show-loaded", Boolean(loads));
		element.classList.toggle("show-done", !live);
		element.classList.toggle("show-featured", room === featured());
	}

	return { element, update };
}
