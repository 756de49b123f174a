// A still picture of a draft's first board, with made-up gems for those still to be dealt.

import { ICE_FACES, paintCell } from "../../ui/art/cells.js";
import { EMPTY, HOLE, layersAt } from "../../ui/art/gems.js";
import { el } from "../../ui/dom.js";
import { DEALT } from "./rows.js";
import { setupOf, takesLevel, valuesOf } from "./setup.js";

/** A link may ask for any size at all. */
const LONGEST_SIDE = 32;

/** @param {Draft} draft @param {Schemas} schemas @param {number} pixels along the longer side
 * @param {number} [variant] another number gives other gems */
export function draftPicture(draft, schemas, pixels, variant = 0) {
	const values = valuesOf(draft, schemas);
	const [width, height] = [values.width, values.height].map((side) =>
		Math.min(LONGEST_SIDE, Math.max(1, Number(side))),
	);
	const size = Math.ceil((pixels * devicePixelRatio) / Math.max(width, height));
	const canvas = el("canvas", { width: width * size, height: height * size, ariaHidden: "true" });
	const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
	/** @type {Record<string, HTMLCanvasElement>} */
	const sprites = {};
	const ice = setupOf(draft, schemas).settings.ice?.join("") ?? "";
	/** @param {string} face @param {number} x @param {number} y */
	function draw(face, x, y) {
		sprites[face] ??= paintCell(face, size);
		pen.drawImage(sprites[face], x * size, y * size);
	}
	/** @param {number} place @param {number} count */
	const anyOf = (place, count) => ((place + 9 + 17 * variant) ** 3 % 101) % count;
	/** A mode with no level gets a heap at the bottom. @param {number} x @param {number} y */
	const cellAt = (x, y) => {
		if (takesLevel(draft.mode, schemas)) return draft.level.rows[y][x];
		return height - y <= ((2 + anyOf(x, 4)) * height) / 16 ? DEALT : EMPTY;
	};

	for (let place = 0; place < width * height; place++) {
		const [x, y] = [place % width, Math.floor(place / width)];
		const cell = cellAt(x, y);
		if (cell === HOLE) continue;
		pen.fillStyle = (x + y) % 2 ? "#221b4f" : "#2c2363";
		pen.fillRect(x * size, y * size, size, size);
		if (layersAt(ice, place)) draw(ICE_FACES[layersAt(ice, place) - 1], x, y);
		if (cell === EMPTY) continue;
		const gem = cell === DEALT ? String(1 + anyOf(place, Number(values.kinds ?? 7))) : cell;
		draw(gem, x, y);
	}
	return canvas;
}
