// What a cell of a level looks like and is called, and the palette to paint one from.

import { t } from "../../lang/text.js";
import { isFight } from "../../session/room.js";
import { cellName as heldName, ICE_FACES, onIce, paintCell } from "../../ui/art/cells.js";
import { CRATES, describe, EMPTY, GEMS, HOLE, KEY, STONE } from "../../ui/art/gems.js";
import { el, fill } from "../../ui/dom.js";
import { DEALT } from "./rows.js";

const GEM_PIXELS = Math.ceil(64 * devicePixelRatio);
const always = () => true;
/** @type {Brush["offered"]} */
const inPeace = (settings) => !isFight(settings);

/** In the order of the palette. @type {Brush[]} */
const BRUSHES = [
	{ cell: HOLE, name: "cell.hole", caption: "cell.hole", offered: always },
	{ cell: DEALT, name: "level.dealt", caption: "level.any", offered: always },
	{ cell: EMPTY, name: "cell.empty", caption: "cell.empty", offered: ({ refill }) => !refill },
	{ cell: ICE_FACES[0], layers: 1, name: "level.ice.1", offered: inPeace },
	{ cell: ICE_FACES[1], layers: 2, name: "level.ice.2", offered: inPeace },
	{ cell: "_", layers: 0, name: "level.ice.0", caption: "level.ice.0", offered: inPeace },
	{ cell: STONE, offered: always },
	...[...CRATES, KEY].map((cell) => ({ cell, offered: inPeace })),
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

/** Typed into a level's rows, an ice brush's key is a sign like any unknown one.
 * @param {string} cell */
const brushOfCell = (cell) => BRUSHES.find((each) => each.cell === cell && !("layers" in each));

/** @param {Brush} brush */
const brushName = ({ name, cell }) => (name ? t(name) : heldName(cell));

/** @param {string} cell @param {number} [layers] of ice under it */
export function cellName(cell, layers = 0) {
	const brush = brushOfCell(cell);
	const name = brush ? brushName(brush) : cell || t("level.missing");
	return layers ? onIce(name, layers) : name;
}

/** Makes `element` look like that cell. Those with no picture are drawn by the style sheet.
 * @param {HTMLElement} element @param {string} cell @param {number} [layers] of ice under it */
export function dress(element, cell, layers = 0, brush = brushOfCell(cell)) {
	Object.assign(element.dataset, { cell, layers });
	const ice = layers > 0 && paintCell(ICE_FACES[Math.min(layers, 2) - 1], GEM_PIXELS);
	if (ice) ice.className = "maker-ice";
	fill(element, ice, brush ? !brush.caption && paintCell(cell, GEM_PIXELS) : cell);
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
		const name = brushName(brush);
		const radio = el("input", { type: "radio", name: "brush", ariaLabel: name, title: name });
		radio.checked = brush === picked;
		radio.onchange = () => {
			picked = brush;
		};
		const face = dress(el("span", "maker-cell"), brush.cell, 0, brush);
		return el("label", {}, face, brush.caption && t(brush.caption), radio);
	}

	return {
		element,
		brush: () => picked,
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
