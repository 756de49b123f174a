// The strip on top of a board: what lands after the next move, what lands later, and how full it is.

import { t } from "../../lang/text.js";
import { createPen } from "../../ui/art/sprites.js";
import { el, setText } from "../../ui/dom.js";

/** More would hide each other, and the number says the rest. */
const MOST_PICTURED = 8;

/** @param {HTMLCanvasElement} sprite */
export function copyOf(sprite) {
	const pen = createPen(sprite.width, sprite.height);
	pen.drawImage(sprite, 0, 0);
	return pen.canvas;
}

/** @param {string} name @param {HTMLCanvasElement} sprite */
function createBatch(name, sprite) {
	const [number, heap, note] = [el("b"), el("span", "heap"), el("small")];
	const element = el("div", { className: `batch ${name}`, hidden: true }, number, heap, note);
	return {
		element,
		/** @param {number} count */
		show(count, words = "") {
			setText(note, words);
			if (number.textContent === String(count)) return;
			element.hidden = !count;
			setText(number, String(count));
			const pictured = Math.min(count, MOST_PICTURED);
			while (heap.children.length > pictured) heap.lastChild?.remove();
			while (heap.children.length < pictured) heap.append(el("span", {}, copyOf(sprite)));
		},
	};
}

/** @param {Unit} unit @param {HTMLCanvasElement} sprite */
export function createMeter(unit, sprite) {
	const [next, later] = ["due", "later"].map((name) => createBatch(name, sprite));
	const gauge = el("div", "gauge");
	const element = el(
		"div",
		{ className: "meter", role: "img" },
		next.element,
		later.element,
		gauge,
	);
	return {
		element,

		/** @param {Waiting} waiting @param {Plight} plight */
		show(waiting, plight) {
			const [{ pieces, fuse }, { filled, limit }] = [waiting, plight];
			next.show(waiting.next);
			later.show(waiting.later, pieces ? t("fight.pieces", { pieces }) : "");
			later.element.style.setProperty("--fuse", fuse.toFixed(2));
			setText(gauge, plight.gauge);
			const counts = { filled, limit, count: waiting.next + waiting.later, next: waiting.next };
			const label = t(`meter.${unit}`, counts);
			if (element.ariaLabel !== label) element.ariaLabel = label;
		},
	};
}
