// The player's own well. It runs ahead of the server, for as many pieces as are known.

import { pieceMarks } from "./art.js";
import { DROP, listenToButtons } from "./buttons.js";
import { createFall, rowTime } from "./fall.js";
import { HOLD, opening, predict, swapHeld } from "./prediction.js";
import { createRelay } from "./relay.js";

/** A frame that is later than this, as in a hidden tab, ends a pause: the gap does not count. */
const LATE_MS = 400;

/** @type {Mode["listen"]} */
export function steerPieces(board, mover, { width, moves, hold = false }, panel) {
	const buttons = listenToButtons(act, mover, hold, () => {
		tick();
		mover.wake();
	});
	const relay = createRelay(mover.show);
	/** The moves that the server has not confirmed. @type {{n: number, move: string}[]} */
	let ahead = [];
	/** How things stand after them. @type {Prospect} */
	let prospect = { board: board.text(), width, n: 0, pieces: "", waiting: [] };
	/** @type {ReturnType<typeof createFall> | undefined} */
	let fall;
	let before = performance.now();
	/** When the next frame is needed. It is long past while the piece is not being steered. */
	let due = -Infinity;

	const holding = () => Boolean(fall?.path.startsWith(HOLD));

	/** Starts a move, or starts it again with the other piece. @param {"" | typeof HOLD} path */
	function begin(path) {
		const piece = prospect.n < moves && opening(prospect, path === HOLD);
		if (piece) [fall, before] = [createFall(prospect, piece, path), performance.now()];
		return Boolean(piece);
	}

	function show() {
		if (!fall) begin("");
		if (fall?.path) relay.note(prospect.n, fall.piece);
		panel?.update(holding() ? swapHeld(prospect) : prospect);
		buttons.showHold(!holding());
		board.mark(pieceMarks(prospect, fall?.piece));
	}

	/** @param {string} move */
	function drop(move) {
		const { n } = prospect;
		const { after, steps } = predict(prospect, move);
		ahead.push({ n, move });
		[prospect, fall] = [after, undefined];
		board.foresee({ n, move, steps, board: after.board });
		board.sound("lock");
		mover.play(move, after.board);
		show();
	}

	/** @param {string} letter */
	function act(letter) {
		if (!fall || !mover.live()) return;
		const moved = letter === HOLD ? !holding() && begin(HOLD) : fall.steer(letter);
		if (moved && "UC".includes(letter)) board.sound("pick");
		if (letter === HOLD) board.sound(moved ? "swap" : "refuse");
		if (letter === DROP || fall.due()) drop(fall.path);
		else if (moved) show();
	}

	function tick() {
		const now = performance.now();
		const elapsed = now < due + LATE_MS ? now - before : 0;
		[before, due] = [now, -Infinity];
		if (!fall || !mover.live()) return Infinity;
		const [{ piece }, perRow] = [fall, rowTime(mover.clock())];
		fall.advance(elapsed, perRow);
		if (fall.due()) act(DROP);
		else if (fall.piece !== piece) show();
		buttons.advance(elapsed, act);
		const rest = Math.min(fall?.rest(perRow) ?? 0, buttons.rest(), relay.flush(now));
		due = now + rest;
		return rest;
	}

	return {
		parts: buttons.pads,
		tick,
		outdatesHint: () => holding() || ahead.length > 0,

		/** The moves under way are played again, since they may cancel rows that were sent meanwhile. */
		update({ moves: n, board: text, pieces, held }, expected, waiting = []) {
			if (!expected) fall = undefined;
			ahead = ahead.filter((each) => expected && each.n >= n);
			prospect = { board: text ?? prospect.board, width, n, pieces: pieces ?? "", held, waiting };
			for (const { move } of ahead) prospect = predict(prospect, move).after;
			if (prospect.board !== board.text()) board.show(prospect.board, prospect.n);
			show();
		},
	};
}
