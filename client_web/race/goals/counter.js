// One goal beside a board: its picture, what is left of it, and what flies to it from the board.

import { formatNumber } from "../../lang/text.js";
import { place } from "../../ui/art/gems.js";
import { paintGoal } from "../../ui/art/goals.js";
import { createPen } from "../../ui/art/sprites.js";
import { el, fill } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";
import { leftText } from "./wording.js";

export const FLIGHT_MS = 340;
const POP_MS = 260;
const MOST_IN_FLIGHT = 5;
const PIXELS = Math.ceil(56 * devicePixelRatio);
const TICK = "M5 13l5 5 9-12";

/** @param {string} goal @param {Settings} settings @param {BoardView} board */
export function createCounter(goal, { level = [], width }, board) {
	const picture = paintGoal(goal, PIXELS, level?.join(""));
	const figure = el("b");
	const air = el("span", "goal-air");
	const element = el("span", { className: "goal", role: "img" }, picture, figure, air);
	element.dataset.goal = goal;

	/** @param {number} cell @param {number} order */
	function launch(cell, order) {
		const [from, to] = [board.element, picture].map((each) => each.getBoundingClientRect());
		const [{ x, y }, unit] = [place(cell, width), from.width / width];
		const dx = from.x + (x + 0.5) * unit - to.x - to.width / 2;
		const dy = from.y + (y + 0.5) * unit - to.y - to.height / 2;
		const copy = createPen(PIXELS, PIXELS);
		copy.drawImage(picture, 0, 0);
		air.append(copy.canvas);
		const way = { translate: [`${dx}px ${dy}px`, "0 0"], scale: [(0.8 * unit) / to.width, 0.9] };
		const timing = { duration: FLIGHT_MS + 25 * order, easing: "cubic-bezier(.5,-.15,.8,.6)" };
		copy.canvas.animate(way, timing).onfinish = () => copy.canvas.remove();
	}

	return {
		element,

		/** @param {number} left */
		show(left) {
			fill(figure, left ? formatNumber(left) : glyph(TICK));
			element.classList.toggle("done", !left);
			element.ariaLabel = element.title = leftText(goal, left);
		},

		/** @param {number[]} cells */
		gather(cells) {
			if (picture.offsetWidth) cells.slice(0, MOST_IN_FLIGHT).forEach(launch);
		},

		/** @param {number} scale */
		pop(scale) {
			for (const part of [picture, figure]) {
				part.animate({ scale: [scale, 1] }, { duration: POP_MS, easing: "ease-out" });
			}
		},

		ground: () => fill(air),
	};
}
