// A lesson's pointer: it dims all of a board but one move, shows it with a hand, and has a caption.

import { place } from "../../ui/art/gems.js";
import { el, setText } from "../../ui/dom.js";
import { shape } from "../../ui/icons.js";
import { calm } from "../board/view.js";

/** The tip of its finger is at the origin, and a cell is 24 wide. */
const HAND =
	"M-2.2 1a2.2 2.2 0 0 1 4.4 0v6.2a2 2 0 0 1 3.9.8a2 2 0 0 1 3.8 1a1.9 1.9 0 0 1 3.7.9v5.1" +
	"q0 3.4-2 6.5h-11q-3.4-3.6-7.6-9.2a2 2 0 0 1 3-2.6l1.8 2z";
const CELL = 24;
const GESTURE_MS = 1500;
/** The hand then lies still, so that the board can rest. A touch wakes it. */
const GESTURES = 5;

/** @param {BoardView} board @param {HTMLElement} frame the one around it */
export function createPointer(board, frame) {
	const { width, height } = board;
	const shade = shape("path", { class: "shade" });
	const outline = shape("path", { class: "outline" });
	const hand = shape("path", { class: "finger", d: HAND });
	const box = { viewBox: `0 0 ${CELL * width} ${CELL * height}`, "aria-hidden": "true" };
	const drawing = el(
		"div",
		{ className: "pointing", hidden: true },
		shape("svg", box, shade, outline, hand),
	);
	const caption = el("p", { className: "caption", role: "status" });
	frame.append(drawing, caption);
	/** @type {Keyframe[]} */
	let gesture = [];
	board.element.addEventListener("pointerdown", wave);

	/** @param {number} cell */
	function tile(cell) {
		const { x, y } = place(cell, width);
		return `M${CELL * x + 4} ${CELL * y}h16q4 0 4 4v16q0 4-4 4h-16q-4 0-4-4v-16q0-4 4-4z`;
	}

	/** @param {number} cell @param {number} scale */
	function over(cell, scale) {
		const { x, y } = place(cell, width);
		return `translate(${CELL * (x + 0.55)}px, ${CELL * (y + 0.55)}px) rotate(-20deg) scale(${scale})`;
	}

	function wave() {
		for (const animation of hand.getAnimations()) animation.cancel();
		if (drawing.hidden || calm.matches) return;
		hand.animate(gesture, { duration: GESTURE_MS, iterations: GESTURES });
	}

	return {
		/** The hand slides from a move's first cell to its last, which for one cell is a tap.
		 * @param {number[]} move @param {number[]} cells all that it takes @param {string} words */
		show(move, cells, words) {
			const [from, to] = [move[0], move[move.length - 1]];
			const tiles = cells.map(tile).join("");
			shade.setAttribute("d", `M0 0H${CELL * width}V${CELL * height}H0z${tiles}`);
			outline.setAttribute("d", tiles);
			hand.style.transform = over(from, 0.8);
			gesture = [
				{ transform: over(from, 1), opacity: 0 },
				{ transform: over(from, 0.75), opacity: 1, offset: 0.25, easing: "ease-in-out" },
				{ transform: over(to, 0.75), opacity: 1, offset: 0.65 },
				{ transform: over(to, 0.9), opacity: 1, offset: 0.85 },
				{ transform: over(to, 1), opacity: 0 },
			];
			drawing.hidden = false;
			setText(caption, words);
			board.mark({ only: cells, selected: [] });
			wave();
		},

		hide() {
			drawing.hidden = true;
			setText(caption, "");
			board.mark({ only: [] });
			wave();
		},
	};
}
