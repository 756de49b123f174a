// What a move leaves a player with, worked out ahead of the server: the hold, cancelling and garbage.
//
// It is never wrong, whatever attack is on its way. Rows land four moves after their target's last
// accepted one at the earliest, a player knows only four pieces, and the oldest rows are cancelled first.

import { EMPTY, STONE } from "../../ui/art/gems.js";
import { enter, journey, lock } from "./piece.js";

export const HOLD = "H";
/** By the number of rows cleared. */
const ATTACKS = [0, 0, 1, 2, 4];

/** The pieces once the first has gone into the hold. @param {Hand} hand @returns {Hand} */
export const swapHeld = ({ pieces, held }) => ({ pieces: held + pieces.slice(1), held: pieces[0] });

/** The piece with which a move starts, if the move can be made.
 * @param {Prospect} prospect @param {boolean} holding */
export function opening(prospect, holding) {
	const { pieces, held, overflowed } = prospect;
	const first = pieces && !overflowed ? enter(prospect, pieces[0]) : undefined;
	if (!first || !holding) return first;
	const [gem] = held === undefined ? "" : swapHeld(prospect).pieces;
	return gem ? enter(prospect, gem) : undefined;
}

/** What a legal move leads to, and the steps that the server will answer with.
 * @param {Prospect} prospect @param {string} move @returns {{after: Prospect, steps: Step[]}} */
export function predict(prospect, move) {
	const { width, n } = prospect;
	const { pieces, held } = move.startsWith(HOLD) ? swapHeld(prospect) : prospect;
	const piece = /** @type {Piece} */ (journey(prospect, pieces[0], pathOf(move)).pop());
	const { board, steps } = lock(prospect, piece);
	// A row is cancelled, or lands, by itself, so each is a volley of its own here.
	const rows = prospect.waiting
		.flatMap((volley) => Array(volley.count).fill({ ...volley, count: 1 }))
		.slice(ATTACKS[steps[0].cleared.length / width]);
	const gaps = rows.filter((row) => row.n <= n).map(({ gap }) => gap);
	const waiting = rows.slice(gaps.length);
	const after = { width, n: n + 1, board, pieces: pieces.slice(1), held, waiting };
	if (!gaps.length) return { after, steps };
	const raised = raise(after, gaps);
	const overflowed = raised.step.cleared.length > 0;
	return { after: { ...after, board: raised.board, overflowed }, steps: [...steps, raised.step] };
}

/** The letters of a move that steer its piece. @param {Move} move */
export const pathOf = (move) => String(move).replace(HOLD, "");

/** Pushes in a row from below for each gap. @param {Well} well @param {number[]} gaps */
function raise({ board, width }, gaps) {
	const rows = gaps
		.map((gap) => STONE.repeat(gap) + EMPTY + STONE.repeat(width - gap - 1))
		.join("")
		.slice(-board.length);
	const lift = rows.length;
	const filled = (/** @type {string} */ text) =>
		[...text].flatMap((gem, cell) => (gem === EMPTY ? [] : cell));
	const blocks = filled(board);
	const cleared = blocks.filter((cell) => cell < lift);
	/** @type {Pair[]} */
	const falls = blocks.slice(cleared.length).map((cell) => [cell, cell - lift]);
	/** @type {Placed[]} */
	const stones = filled(rows).map((cell) => [board.length - lift + cell, STONE]);
	return { board: board.slice(lift) + rows, step: { points: 0, cleared, falls, new: stones } };
}
