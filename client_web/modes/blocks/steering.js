// The player's own well. It runs ahead of the server, for as many pieces as are known.

import { pieceMarks } from "./art.js";
import { DROP, listenToButtons } from "./buttons.js";
import { createFall, rowTime } from "./fall.js";
import { enter, lock } from "./piece.js";

/** A longer gap between frames, as in a hidden tab, is a pause. */
const LONGEST_FRAME_MS = 100;

/** @type {Mode["listen"]} */
export function steerPieces(board, mover, { width, moves }, panel) {
	const buttons = listenToButtons((letter) => {
		tick();
		act(letter);
	}, mover);
	const well = () => ({ board: board.text(), width });
	/** @type {ReturnType<typeof createFall> | undefined} */
	let fall;
	/** The falling piece and those after it, and the number of its move. */
	let [pieces, n] = ["", 0];
	let before = performance.now();

	function show() {
		const piece = !fall && pieces && n < moves && enter(well(), pieces[0]);
		if (piece) fall = createFall(well(), piece);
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
			mover.play(move);
			[fall, pieces] = [undefined, pieces.slice(1)];
			show();
		} else if (moved) show();
	}

	function tick() {
		const now = performance.now();
		const elapsed = Math.min(LONGEST_FRAME_MS, now - before);
		before = now;
		if (!fall || !mover.live()) return;
		const { piece } = fall;
		fall.advance(elapsed, rowTime(mover.clock()));
		if (fall.due()) act(DROP);
		else if (fall.piece !== piece) show();
		buttons.advance(elapsed, act);
	}

	return {
		parts: buttons.pads,
		tick,
		update(player, expected) {
			if (!expected) [fall, n] = [undefined, player.moves];
			if (!expected && player.board && player.board !== board.text()) board.show(player.board);
			pieces = player.pieces?.slice(n - player.moves) ?? "";
			show();
		},
	};
}
