// The rules of a piece: where it fits, how it turns and what it leaves. The server has the same.

import { EMPTY } from "../../ui/art/gems.js";

/** By colour: the size of the box, then the piece's cells in it, counted along its rows. */
const SHAPES = ["44567", "20123", "31345", "31234", "30145", "30345", "32345"];
const KICKS = [0, -1, -2].flatMap((dy) => [0, -1, 1, -2, 2].map((dx) => [dx, dy]));
/** For each letter: its clockwise turns, and the shifts to try.
 * @type {Record<string, [number, number[][]]>} */
const LETTERS = {
	L: [0, [[-1, 0]]],
	R: [0, [[1, 0]]],
	D: [0, [[0, 1]]],
	U: [1, KICKS],
	C: [3, KICKS],
};
const POINTS = [10, 110, 310, 510, 810];

/** The piece's cells, or none if it does not fit. @param {Well} well @param {Piece} piece */
export function cellsOf({ board, width }, { gem, x, y, turns }) {
	const [box, ...spots] = [...SHAPES[+gem - 1]].map(Number);
	const cells = spots.map((spot) => {
		let [dx, dy] = [spot % box, Math.floor(spot / box)];
		for (let turn = 0; turn < turns; turn++) [dx, dy] = [box - 1 - dy, dx];
		return x + dx >= 0 && x + dx < width ? (y + dy) * width + x + dx : -1;
	});
	return cells.every((cell) => board[cell] === EMPTY) ? cells : [];
}

/** @param {Well} well @param {Piece[]} tries */
const firstFit = (well, tries) => tries.find((piece) => cellsOf(well, piece).length);

/** A new piece, if it fits. @param {Well} well @param {string} gem */
export const enter = (well, gem) =>
	firstFit(well, [{ gem, x: (well.width - +SHAPES[+gem - 1][0]) >> 1, y: 0, turns: 0 }]);

/** The piece after one letter, if it fits.
 * @param {Well} well @param {Piece} piece @param {string} letter */
export function steer(well, { gem, x, y, turns }, letter) {
	const [turn, shifts] = LETTERS[letter] ?? [0, []];
	const tries = shifts.map(([dx, dy]) => ({
		gem,
		x: x + dx,
		y: y + dy,
		turns: (turns + turn) % 4,
	}));
	return firstFit(well, tries);
}

/** Each place of a piece from here down to its landing.
 * @param {Well} well @param {Piece | undefined} piece @returns {Piece[]} */
const descent = (well, piece) => (piece ? [piece, ...descent(well, steer(well, piece, "D"))] : []);

/** Each place of a piece from entering to landing; none if its path is illegal.
 * @param {Well} well @param {string} gem @param {Move} path */
export function journey(well, gem, path) {
	const places = [];
	let piece = enter(well, gem);
	for (const letter of String(path)) {
		if (!piece) break;
		places.push(piece);
		piece = steer(well, piece, letter);
	}
	return piece ? [...places, ...descent(well, piece)] : [];
}

/** The cells in which a piece would lock. @param {Well} well @param {Piece} piece */
export const landing = (well, piece) => cellsOf(well, descent(well, piece).pop() ?? piece);

/** Drops and locks a piece: the board and the step that the server will answer with.
 * @param {Well} well @param {Piece} piece */
export function lock(well, piece) {
	const { width } = well;
	const cells = [...well.board];
	/** @type {Placed[]} */
	const placed = landing(well, piece).map((cell) => [cell, piece.gem]);
	for (const [cell, gem] of placed) cells[cell] = gem;
	const after = cells.map(() => EMPTY);
	const cleared = [];
	/** @type {Pair[]} */
	const falls = [];
	for (let row = cells.length - width; row >= 0; row -= width) {
		const full = !cells.slice(row, row + width).includes(EMPTY);
		for (let cell = row; cell < row + width; cell++) {
			if (full) cleared.push(cell);
			else if (cells[cell] !== EMPTY) {
				after[cell + cleared.length] = cells[cell];
				if (cleared.length) falls.push([cell, cell + cleared.length]);
			}
		}
	}
	const points = POINTS[cleared.length / width];
	return { board: after.join(""), steps: [{ placed, cleared, falls, points }] };
}
