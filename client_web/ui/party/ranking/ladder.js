// The top of a party's standings. A row slides to its new place.

import { formatNumber, t } from "../../../lang/text.js";
import { el, fill } from "../../dom.js";
import { glyph } from "../../icons.js";
import { avatar } from "../../player/avatar.js";
import { nameText } from "../../player/names.js";
import { createGrid } from "./grid.js";

const FLAME = "M12 3q1 5 5 8a6.5 6.5 0 1 1-10.5 1q1.5 1 2.5 1-1-6 3-10z";
/** From so many wins in a row, the next one counts double in an arena. */
const HOT_STREAK = 2;
const SLIDE = { duration: 900, easing: "ease-in-out" };
const calm = matchMedia("(prefers-reduced-motion)");

/** @param {number[]} capacities the most rows for one column, for two… */
export function createLadder(capacities) {
	/** @param {Server.Standing} standing */
	const keyOf = ({ player }) => player;
	const grid = createGrid("ladder", capacities, keyOf, createRung);
	const { element } = grid;
	element.ariaLabel = t("ranking.title");

	return {
		element,

		/** @param {Server.Standing[]} standings @param {number} [total] with those who are not given */
		show(standings, total = standings.length) {
			const rungs = element.isConnected && !calm.matches ? [...element.children] : [];
			const before = rungs.map((rung) => rung.getBoundingClientRect());
			grid.show(standings, total, (count) => t("ranking.more", { count }));
			const after = rungs.map((rung) => rung.getBoundingClientRect());
			for (const [index, rung] of rungs.entries()) {
				const [x, y] = [before[index].x - after[index].x, before[index].y - after[index].y];
				if (x || y) rung.animate({ translate: [`${x}px ${y}px`, "0 0"] }, SLIDE);
			}
		},
	};
}

function createRung() {
	const element = el("li", "rung");
	let shown = "";

	/** @param {Server.Standing} standing */
	function update(standing) {
		if (shown === JSON.stringify(standing)) return;
		shown = JSON.stringify(standing);
		const { place, player, name, points, score, streak, status } = standing;
		const away = status === "absent" || status === "resting";
		const hot = { role: "img", ariaLabel: t("ranking.streak", { count: streak }) };
		element.dataset.place = points ? String(place) : "";
		element.classList.toggle("rung-away", away);
		fill(
			element,
			el("span", "rung-place", formatNumber(place)),
			avatar(player),
			nameText(name, player),
			away && el("span", "unseen", t(`ranking.${status}`)),
			streak >= HOT_STREAK && el("span", { className: "rung-streak", ...hot }, glyph(FLAME)),
			el("span", "rung-score", formatNumber(score)),
			el("strong", { className: "rung-points", ariaHidden: "true" }, formatNumber(points)),
			el("span", "unseen", t("ranking.points", { points })),
		);
	}

	return { element, update };
}
