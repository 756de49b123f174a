// Swap mode: a move is two neighbouring gems, picked in turn or pushed one onto the other.

import { pictureGems } from "../race/board/picture.js";
import { listenToKeys } from "../race/input/keyboard.js";
import { listenToPointer } from "../race/input/pointer.js";
import { isObstacle } from "../ui/art/gems.js";

/** @type {Mode} */
export const swap = {
	advice: "advice.swap",
	picture: (settings) => pictureGems(settings, settings.kinds ?? 6, false),
	hinted: (move) => /** @type {number[]} */ (move),
	listen(board, mover) {
		/** Crosses out the obstacles among these cells, and says whether there are any.
		 * @param {number[]} cells */
		function denyObstacles(...cells) {
			const obstacles = cells.filter((cell) => isObstacle(board.text()[cell]));
			if (obstacles.length) board.deny(obstacles);
			return obstacles.length > 0;
		}

		/** @param {number} a @param {number} b */
		function exchange(a, b) {
			board.mark({ selected: [] });
			if (denyObstacles(a, b)) return;
			board.lean([a, b]);
			mover.play([a, b]);
		}

		/** @type {Keys["pick"]} */
		function pick(x, y) {
			if (!mover.open()) return;
			const cell = board.gemAt(x, y);
			const [first] = board.selected();
			const around = [-1, 1].flatMap((d) => [board.gemAt(x + d, y), board.gemAt(x, y + d)]);
			if (cell === null || cell === first || denyObstacles(cell)) board.mark({ selected: [] });
			else if (around.includes(first)) exchange(first, cell);
			else board.mark({ selected: [cell] });
		}

		/** @type {Keys["push"]} */
		function drag(x, y, dx, dy) {
			const from = board.gemAt(x, y);
			const to = board.gemAt(x + dx, y + dy);
			if (mover.open() && from !== null && to !== null) exchange(from, to);
		}

		/** @type {Keys["push"]} */
		function push(x, y, dx, dy) {
			if (board.selected()[0] === board.gemAt(x, y)) drag(x, y, dx, dy);
			board.mark({ selected: [] });
		}

		listenToPointer(board, { tap: pick, drag });
		listenToKeys(board, { pick, push });
		return {};
	},
};
