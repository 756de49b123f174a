// The dark panel: the board's size, the board itself and the brushes.

import { t } from "../../lang/text.js";
import { isFight } from "../../session/room.js";
import { button, el, fill, setText } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";
import { createPalette } from "./brushes.js";
import { frozen, iceOf } from "./goals/ice.js";
import { createGrid } from "./grid.js";
import { draftPicture } from "./picture.js";
import { blank, painted, resized, sizeOf } from "./rows.js";
import { takesLevel, valuesOf } from "./setup.js";
import { createSide } from "./size.js";

const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
const PICTURE_PIXELS = 520;

/** @param {Work} work @param {Schemas} schemas */
export function createBoard(work, schemas) {
	const palette = createPalette();
	const grid = createGrid((place, stroke, { cell, layers } = palette.brush()) => {
		const { level } = work.draft;
		const next = layers === undefined ? painted(level, place, cell) : frozen(level, place, layers);
		work.change({ level: next }, stroke);
	});
	const sides = /** @type {const} */ (["width", "height"]).map((name) =>
		createSide(name, (length, gesture) => {
			const { mode, level, values } = work.draft;
			const side = { [name]: length };
			if (!takesLevel(mode, schemas)) work.change({ values: { ...values, ...side } }, gesture);
			else if (length !== sizeOf(level.rows)[name]) {
				work.change({ level: resized(level, side) }, gesture);
			}
		}),
	);
	const wipe = () => work.change({ level: blank(sizeOf(work.draft.level.rows)) });
	const clear = button(glyph(BIN), wipe, "quiet");
	clear.ariaLabel = clear.title = t("level.clear");
	const still = el("div", "maker-still");
	const advice = el("small", "muted");
	const finger = matchMedia("(pointer: coarse)").matches;

	return {
		element: el(
			"div",
			"maker-board night",
			el("div", "maker-size", ...sides.map((side) => side.element), clear),
			el("div", "maker-stage", grid.element, still),
			advice,
			palette.element,
		),
		sides,
		mark: grid.mark,

		show() {
			const { draft } = work;
			const values = valuesOf(draft, schemas);
			const paints = takesLevel(draft.mode, schemas);
			const { properties } = schemas[draft.mode];
			for (const side of sides) side.show(properties[side.name], Number(values[side.name]));
			grid.element.hidden = palette.element.hidden = clear.hidden = !paints;
			still.hidden = paints;
			setText(advice, t(paints ? (finger ? "level.touch" : "level.advice") : "level.none"));
			if (!paints) return fill(still, draftPicture(draft, schemas, PICTURE_PIXELS));
			palette.offer(values);
			grid.show(draft.level.rows, isFight(values) ? [] : iceOf(draft.level));
		},
	};
}
