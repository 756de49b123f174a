// One piece's fall: gravity, the delay before it locks, and the path that it writes.

import { steer } from "./piece.js";

const LOCK_MS = 500;
const RESETS = 15;
const LETTERS = 400;

/** How long a piece takes to fall one row, `t` ms into a match. @param {number} t */
export const rowTime = (t) => Math.max(100, 800 * 0.5 ** (t / 75000));

/** @param {Well} well @param {Piece} piece @param {string} path what the move begins with */
export function createFall(well, piece, path) {
	let [hung, rested, resets, deepest] = [0, 0, 0, 0];
	/** @returns {boolean} */
	const landed = () => !steer(well, fall.piece, "D");
	const fall = {
		piece,
		path,
		due: () => rested >= LOCK_MS || fall.path.length >= LETTERS,

		/** Says whether the piece moved. @param {string} letter */
		steer(letter) {
			const next = !fall.due() && steer(well, fall.piece, letter);
			if (!next) return false;
			if (letter === "D") hung = 0;
			else if (landed() && resets++ < RESETS) rested = 0;
			// Only a new depth is a new landing, so turns that lift a piece cannot keep it for ever.
			if (next.y > deepest) [deepest, rested] = [next.y, 0];
			fall.piece = next;
			fall.path += letter;
			return true;
		},

		/** Until it falls a row or locks. @param {number} perRow @returns {Rest} */
		rest: (perRow) => (landed() ? LOCK_MS - rested : perRow - hung),

		/** @param {number} elapsed @param {number} perRow */
		advance(elapsed, perRow) {
			if (landed()) rested += elapsed;
			else hung += elapsed;
			const spare = hung - perRow;
			if (spare >= 0 && fall.steer("D")) hung = spare;
		},
	};
	return fall;
}
