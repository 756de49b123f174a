// How blocks look and move: stones in settings that join, and each piece's way to its place.

import { moveMotion } from "../../race/board/animate.js";
import { describe, place } from "../../ui/art/gems.js";
import { createPen, cut, polygon, tint } from "../../ui/art/sprites.js";
import { cellsOf, journey, landing } from "./piece.js";

const TRAVEL_MS = 380;
const CLEAR_MS = 300;
/** How light the bevel is on the top, right, bottom and left. */
const BEVELS = [76, 36, 26, 64];
/** @type {Pair[]} */
const STONE = [
	[-1, -1],
	[1, -1],
	[1, 1],
	[-1, 1],
];

/** `face` is a colour, then a 1 for each side that is joined. @type {Paint} */
export function paint(face, size) {
	const pen = createPen(size, size);
	const { hue } = describe(face[0]);
	pen.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
	polygon(pen, STONE, tint(hue, 46));
	for (const [side, lightness] of BEVELS.entries()) {
		// A bevel is mitred at a corner of the shape, and runs on into a joined neighbour.
		const [from, to] = [3, 1].map((turn) => (face[1 + ((side + turn) % 4)] === "1" ? 1 : 0.74));
		if (face[1 + side] !== "1") {
			polygon(pen, [STONE[0], STONE[1], [to, -0.74], [-from, -0.74]], tint(hue, lightness));
			pen.fillStyle = "#0e0a28";
			pen.fillRect(-1, -1, 2, 0.06);
		}
		pen.rotate(Math.PI / 2);
	}
	pen.scale(0.5, 0.5);
	cut(pen, STONE, () => hue);
	return pen.canvas;
}

/** Joins the neighbours of one colour, but for those that have a face already.
 * @param {Figure[]} figures @param {number} width */
export function join(figures, width) {
	const gems = new Map(figures.map(({ cell, gem, face }) => [cell, face ?? gem]));
	return figures.map((figure) => {
		const { cell, gem } = figure;
		const around = [-width, (cell + 1) % width && 1, width, cell % width && -1];
		const sides = around.map((gap) => +(gap !== 0 && gems.get(cell + gap) === gem));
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

/** @type {Required<Art>["motion"]} */
export function motion(board, moved, settings, calm, foreseen) {
	const { width } = settings;
	const [{ placed = [], cleared = [] }] = moved.steps;
	const pace_ms = cleared.length ? CLEAR_MS : 0;
	const locking = moveMotion(board, moved, { ...settings, pace_ms }, calm);
	const [well, gem] = [{ board, width }, placed[0][1]];
	for (const cell of calm ? [] : cleared.filter((cell) => cell % width === width >> 1)) {
		locking.effects.push({ kind: "beam", start: 0, gem, ...place(cell, width) });
	}
	if (foreseen || calm) return locking;

	const places = journey(well, gem, moved.move);
	for (const extra of [...locking.effects, ...locking.cues]) extra.start += TRAVEL_MS;
	return {
		...locking,
		duration: TRAVEL_MS + locking.duration,
		carries: true,
		at(elapsed) {
			const piece = places[Math.floor((Math.max(0, elapsed) / TRAVEL_MS) * places.length)];
			return [...locking.at(elapsed - TRAVEL_MS), ...pieceMarks(well, piece).loose];
		},
	};
}
