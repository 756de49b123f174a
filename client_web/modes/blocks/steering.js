// The player's own well. It runs ahead of the server, for as many pieces as are known.

import { pieceMarks } from "./art.js";
import { DROP, listenToButtons } from "./buttons.js";
import { createFall, rowTime } from "./fall.js";
import { enter, lock } from "./piece.js";

/** A frame that is later than this, as in a hidden tab, ends a pause: the gap does not count. */
const LATE_MS = 400;

/** @type {Mode["listen"]} */
export function steerPieces(board, mover, { width, moves }, panel) {
	const buttons = listenToButtons(act, mover, () => {
		tick();
		mover.wake();
	});
	/** The well after every piece that has been dropped, whether or not the server has it. */
	let text = board.text();
	const well = () => ({ board: text, width });
	/** @type {ReturnType<typeof createFall> | undefined} */
	let fall;
	/** The falling piece and those after it, and the number of its move. */
	let [pieces, n] = ["", 0];
	let before = performance.now();
	/** When the next frame is needed. It is long past while the piece is not being steered. */
	let due = -Infinity;

	function show() {
		const piece = !fall && pieces && n < moves && enter(well(), pieces[0]);
		if (piece) [fall, before] = [createFall(well(), piece), performance.now()];
		panel?.update({ pieces });
		board.mark(pieceMarks(well(), fall?.piece));
	}

	/** @param {string} letter */
	function act(letter) {
		if (!fall || !mover.live()) return;
		const moved = fall.steer(letter);
		if (moved && "UC".includes(letter)) board.sound("pick");
		if (letter === DROP || fall.due()) {
			const move = fall.path;
			board.foresee({ ...lock(well(), fall.piece), n: n++, move });
			board.sound("lock");
			text = board.text();
			mover.play(move, text);
			[fall, pieces] = [undefined, pieces.slice(1)];
			show();
		} else if (moved) show();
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
		const rest = Math.min(fall?.rest(perRow) ?? 0, buttons.rest());
		due = now + rest;
		return rest;
	}

	return {
		parts: buttons.pads,
		tick,
		update(player, expected) {
			if (!expected) [fall, n, text] = [undefined, player.moves, player.board ?? text];
			if (text !== board.text()) board.show(text, n);
			pieces = player.pieces?.slice(n - player.moves) ?? "";
			show();
		},
	};
}
