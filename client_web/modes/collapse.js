// Collapse mode: a move is one gem of a group, which lights up under the pointer or the cursor.

import { formatNumber } from "../lang/text.js";
import { pictureGems } from "../race/board/picture.js";
import { listenToKeys } from "../race/input/keyboard.js";
import { listenToPointer } from "../race/input/pointer.js";
import { isGem, isObstacle, place } from "../ui/art/gems.js";

const SMALLEST = 3;

/** The cells that are joined to `start` by gems of its colour. An obstacle joins nothing.
 * @param {string} board @param {number} width @param {number} start */
function groupAt(board, width, start) {
	if (isObstacle(board[start])) return [start];
	const group = new Set(isGem(board[start]) ? [start] : []);
	for (const cell of group) {
		const x = cell % width;
		const around = [x ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width, cell + width];
		for (const next of around) if (board[next] === board[start]) group.add(next);
	}
	return [...group];
}

/** @type {Mode} */
export const collapse = {
	advice: "advice.collapse",
	picture: (settings) => pictureGems(settings, settings.kinds ?? 4, true),
	hinted: ([cell], { board }, { width }) => groupAt(board ?? "", width, +cell),
	listen(board, mover, { width, scoring }) {
		/** @type {Point | null} */
		let pointer = null;
		let shown = "";
		/** @param {number | null} cell */
		const groupOf = (cell) => (cell === null ? [] : groupAt(board.text(), width, cell));

		/** @type {Keys["pick"]} */
		function pick(x, y) {
			const group = groupOf(board.gemAt(x, y));
			if (!mover.open() || !group.length) return;
			if (group.length < SMALLEST) return board.deny(group);
			board.mark({ selected: group });
			mover.play([group[0]]);
		}

		function light() {
			const { x, y } = pointer ?? place(board.cursor() ?? -1, width);
			const cell = mover.live(Infinity) ? board.gemAt(Math.floor(x), Math.floor(y)) : null;
			if (shown === cell + board.text()) return;
			shown = cell + board.text();
			const lit = groupOf(cell);
			if (lit.length < SMALLEST) return board.mark({ lit: [], captions: [] });
			const text = formatNumber(lit.length * (scoring === "square" ? lit.length : 10));
			const spot = place(lit[0], width);
			board.mark({
				lit,
				captions: [{ kind: "label", start: 0, gem: "", text, size: 0.5, ...spot }],
			});
		}

		/** @param {Point | null} spot */
		function point(spot) {
			pointer = spot;
			light();
		}

		listenToPointer(board, { tap: pick, drag: pick, point });
		listenToKeys(board, { pick, push: () => point(null) });
		return {
			tick() {
				light();
				return Infinity;
			},
		};
	},
};
