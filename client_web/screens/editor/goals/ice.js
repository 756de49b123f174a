// A draft's ice. Like its spare cells, it outlasts a hole or a smaller board, and comes back.

import { HOLE } from "../../../ui/art/gems.js";
import { rowsOf, sizeOf } from "../rows.js";

const NO_ICE = ".";

/** The ice that lies on the board, in rows of the board's size. @param {DraftLevel} level */
export function iceOf({ rows, ice = [] }) {
	return rowsOf(
		sizeOf(rows),
		(x, y) => ([...rows[y]][x] !== HOLE && [...(ice[y] ?? "")][x]) || NO_ICE,
	);
}

/** @param {string[]} ice */
export const hasIce = (ice) => ice.some((row) => row.replaceAll(NO_ICE, ""));

/** @param {DraftLevel} level @param {Point} place @param {number} layers @returns {DraftLevel} */
export function frozen(level, place, layers) {
	const { rows, ice = [] } = level;
	const wanted = layers ? String(layers) : NO_ICE;
	if (rows[place.y][place.x] === HOLE || iceOf(level)[place.y][place.x] === wanted) return level;
	const size = {
		width: sizeOf([...rows, ...ice]).width,
		height: Math.max(rows.length, ice.length),
	};
	/** @param {number} x @param {number} y */
	const cell = (x, y) =>
		x === place.x && y === place.y ? wanted : [...(ice[y] ?? "")][x] || NO_ICE;
	return { ...level, ice: rowsOf(size, cell) };
}
