// What lies under the gems: the tiles and their ice. It is kept as one picture, to be copied from.

import { ICE_FACES, paintCell } from "../../ui/art/cells.js";
import { HOLE, layersAt, place } from "../../ui/art/gems.js";
import { createPen, createSprites } from "../../ui/art/sprites.js";

/** The colour of `--well`, so that the canvas has no edge inside its frame. */
const WELL = "#0b0820";
const TILES = ["#29215c", "#1e1749"];
const GAP = 0.025;

/** @param {string} board @param {Size} size @param {number} unit a cell's side, in pixels */
export function createFloor(board, { width, height }, unit) {
	/** @param {number} line */
	const edge = (line) => Math.round(line * unit);
	const pen = createPen(edge(width), edge(height));
	const sprite = createSprites(paintCell, Math.ceil(unit));
	const cells = [...board].map((_, cell) => cell);
	let laid = "";

	/** Each cell has whole pixels of its own, so that it can be laid again alone.
	 * @param {number} cell */
	function lay(cell) {
		const { x, y } = place(cell, width);
		const [left, top] = [edge(x), edge(y)];
		const [wide, high] = [edge(x + 1) - left, edge(y + 1) - top];
		pen.fillStyle = WELL;
		pen.fillRect(left, top, wide, high);
		if (board[cell] === HOLE) return;
		const gap = GAP * unit;
		pen.beginPath();
		pen.roundRect(left + gap, top + gap, wide - 2 * gap, high - 2 * gap, 0.16 * unit);
		pen.fillStyle = TILES[(x + y) % 2];
		pen.fill();
		const layers = layersAt(laid, cell);
		if (layers) pen.drawImage(sprite(ICE_FACES[layers - 1]), left, top, wide, high);
	}

	cells.forEach(lay);
	return {
		canvas: pen.canvas,
		/** Lays this ice, and gives the cells that have changed. @param {string} ice */
		freeze(ice) {
			if (ice === laid) return [];
			const changed = cells.filter((cell) => layersAt(ice, cell) !== layersAt(laid, cell));
			laid = ice;
			changed.forEach(lay);
			return changed;
		},
	};
}
