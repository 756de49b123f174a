// What a cell of a level looks like and is called, and the palette to paint one from.

import { t, tOr } from "../../lang/text.js";
import { describe, EMPTY, GEMS, HOLE } from "../../ui/art/gems.js";
import { paintGem } from "../../ui/art/sprites.js";
import { el, fill } from "../../ui/dom.js";
import { DEALT } from "./rows.js";

const GEM_PIXELS = Math.ceil(56 * devicePixelRatio);
/** @type {Record<string, "level.dealt" | "cell.hole" | "cell.empty">} */
const BLANKS = { [DEALT]: "level.dealt", [HOLE]: "cell.hole", [EMPTY]: "cell.empty" };

/** @param {string} cell */
const hasPicture = (cell) => [...GEMS].includes(cell);

/** @param {string} cell */
export const isCell = (cell) => cell in BLANKS || hasPicture(cell);

/** @param {string} cell */
export const cellFace = (cell) => (hasPicture(cell) ? paintGem(cell, GEM_PIXELS) : cell);

/** @param {string} cell */
export function cellName(cell) {
	if (!hasPicture(cell)) return cell in BLANKS ? t(BLANKS[cell]) : cell;
	const { kind, colour } = describe(cell);
	return [tOr(`special.${kind}`), tOr(`gem.${colour}`)].filter(Boolean).join(", ");
}

/** @param {boolean} specials whether the mode has them */
export function createPalette(specials) {
	const element = el("fieldset", { className: "palette", ariaLabel: t("level.brush") });
	let brush = HOLE;

	/** @param {string} cell */
	function swatch(cell) {
		const name = cellName(cell);
		const radio = el("input", { type: "radio", name: "brush", ariaLabel: name, title: name });
		radio.checked = cell === brush;
		radio.onchange = () => {
			brush = cell;
		};
		return el("label", "choice", radio, cellFace(cell), cell in BLANKS && ` ${name}`);
	}

	return {
		element,
		brush: () => brush,
		/** @param {number} kinds how many colours to offer */
		offer(kinds) {
			const gems = [...GEMS].filter((gem) => {
				const { kind, colour } = describe(gem);
				return colour <= kinds && (specials || kind === "plain");
			});
			if (!(brush in BLANKS || gems.includes(brush))) brush = HOLE;
			const blanks = el("div", "blanks", ...Object.keys(BLANKS).map(swatch));
			fill(element, blanks, el("div", "swatches", ...gems.map(swatch)));
		},
	};
}
