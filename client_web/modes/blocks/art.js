// How blocks look: gems in settings that join, and the dull bricks of garbage.

import { describe, place, STONE } from "../../ui/art/gems.js";
import { createPen, cut, polygon, tint } from "../../ui/art/sprites.js";
import { cellsOf, landing } from "./piece.js";

/** How light the bevel is on the top, right, bottom and left. */
const BEVELS = [76, 36, 26, 64];
/** @type {Pair[]} */
const SQUARE = [
	[-1, -1],
	[1, -1],
	[1, 1],
	[-1, 1],
];
const CRACK = [
	[0.7, -1.4],
	[-0.5, -0.2],
	[0.1, 0.3],
	[-0.6, 1.3],
	[0.6, 0.3],
	[0, -0.2],
];

/** `face` is a colour, then a 1 for each side that is joined. @type {Paint} */
export function paint(face, size) {
	const pen = createPen(size, size);
	const { hue } = describe(face[0]);
	const garbage = face[0] === STONE;
	/** @param {number} lightness */
	const shade = (lightness) => (garbage ? `hsl(240 9% ${0.9 * lightness}%)` : tint(hue, lightness));
	pen.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
	polygon(pen, SQUARE, shade(46));
	for (const [side, lightness] of BEVELS.entries()) {
		// A bevel is mitred at a corner of the shape, and runs on into a joined neighbour.
		const [from, to] = [3, 1].map((turn) => (face[1 + ((side + turn) % 4)] === "1" ? 1 : 0.74));
		if (face[1 + side] !== "1") {
			polygon(pen, [SQUARE[0], SQUARE[1], [to, -0.74], [-from, -0.74]], shade(lightness));
			pen.fillStyle = "#0e0a28";
			pen.fillRect(-1, -1, 2, 0.06);
		}
		pen.rotate(Math.PI / 2);
	}
	pen.scale(0.5, 0.5);
	if (garbage) polygon(pen, CRACK, shade(20), shade(56), 0.16);
	else cut(pen, SQUARE, () => hue);
	return pen.canvas;
}

/** Joins the neighbours of one colour, but for those that have a face already.
 * @param {Figure[]} figures @param {number} width */
export function join(figures, width) {
	const gems = new Map(figures.map(({ cell, gem, face }) => [cell, face ?? gem]));
	return figures.map((figure) => {
		const { cell, gem } = figure;
		const around = [-width, (cell + 1) % width && 1, width, cell % width && -1];
		const sides = around.map(
			(gap) => +(gap !== 0 && gem !== STONE && gems.get(cell + gap) === gem),
		);
		return { face: gem + sides.join(""), ...figure, squash: 0 };
	});
}

/** @param {number[]} cells @param {string} gem @param {number} width */
export function shape(cells, gem, width, alpha = 1) {
	const figures = cells.map((cell) => ({ gem, cell, alpha, ...place(cell, width) }));
	return join(figures, width);
}

/** A piece and its landing shadow. @param {Well} well @param {Piece} [piece] */
export const pieceMarks = (well, piece) => ({
	shadow: piece ? shape(landing(well, piece), piece.gem, well.width, 0.38) : [],
	loose: piece ? shape(cellsOf(well, piece), piece.gem, well.width) : [],
});
