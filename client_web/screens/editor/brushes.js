// What a cell of a level looks like and is called, and the palette to paint one from.

import { t, tOr } from "../../lang/text.js";
import { isFight } from "../../session/room.js";
import { describe, EMPTY, GEMS, HOLE, STONE } from "../../ui/art/gems.js";
import { paintGem } from "../../ui/art/sprites.js";
import { paintStone } from "../../ui/art/stone.js";
import { el, fill } from "../../ui/dom.js";
import { DEALT } from "./rows.js";

const GEM_PIXELS = Math.ceil(64 * devicePixelRatio);
const always = () => true;

/** In the order of the palette. @type {Brush[]} */
const BRUSHES = [
	{ cell: HOLE, name: "cell.hole", caption: "cell.hole", offered: always },
	{ cell: DEALT, name: "level.dealt", caption: "level.any", offered: always },
	{ cell: EMPTY, name: "cell.empty", caption: "cell.empty", offered: ({ refill }) => !refill },
	{ cell: STONE, name: "level.stone", offered: isFight },
	...[...GEMS].map(gemBrush),
];

/** @param {string} cell @returns {Brush} */
function gemBrush(cell) {
	const { kind, colour } = describe(cell);
	return {
		cell,
		offered: (settings) =>
			colour <= Number(settings.kinds) && (kind === "plain" || "specials" in settings),
	};
}

/** @param {string} cell */
export const brushFor = (cell) => BRUSHES.find((brush) => brush.cell === cell);

/** @param {string} cell */
export function cellName(cell) {
	const brush = brushFor(cell);
	if (!brush) return cell || t("level.missing");
	if (brush.name) return t(brush.name);
	const { kind, colour } = describe(cell);
	return [tOr(`special.${kind}`), tOr(`gem.${colour}`)].filter(Boolean).join(", ");
}

/** @param {string} cell a gem or a stone @param {number} size */
export const paintCell = (cell, size) => (cell === STONE ? paintStone(size) : paintGem(cell, size));

/** Makes `element` look like that cell. Those with no picture are drawn by the style sheet.
 * @param {HTMLElement} element @param {string} cell */
export function dress(element, cell) {
	const brush = brushFor(cell);
	element.dataset.cell = cell;
	fill(element, brush ? !brush.caption && paintCell(cell, GEM_PIXELS) : cell);
	return element;
}

export function createPalette() {
	const element = el("div", {
		className: "maker-palette",
		role: "radiogroup",
		ariaLabel: t("level.brush"),
	});
	/** @type {Brush[]} */
	let shown = [];
	let [picked] = BRUSHES;

	/** @param {Brush} brush */
	function swatch(brush) {
		const name = cellName(brush.cell);
		const radio = el("input", { type: "radio", name: "brush", ariaLabel: name, title: name });
		radio.checked = brush === picked;
		radio.onchange = () => {
			picked = brush;
		};
		const face = dress(el("span", "maker-cell"), brush.cell);
		return el("label", {}, face, brush.caption && t(brush.caption), radio);
	}

	return {
		element,
		brush: () => picked.cell,
		/** @param {Values} settings */
		offer(settings) {
			const brushes = BRUSHES.filter((brush) => brush.offered(settings));
			if (brushes.length === shown.length && brushes.every((each, i) => each === shown[i])) return;
			shown = brushes;
			if (!shown.includes(picked)) [picked] = shown;
			fill(element, ...shown.map(swatch));
		},
	};
}
