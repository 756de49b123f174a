// The control for one side of the board: a number to type, between a minus and a plus.

import { t } from "../../lang/text.js";
import { button, el } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";
import { complaint, readInput, settingName } from "./fields.js";

const ARROWS = {
	width: "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
	height: "M12 3v18M8 7l4-4 4 4M8 17l4 4 4-4",
};

/** @param {"width" | "height"} name @param {(length: number, gesture?: symbol) => void} set */
export function createSide(name, set) {
	const label = settingName(name);
	const input = el("input", { name, type: "number", inputMode: "numeric", ariaLabel: label });
	/** @type {Property} */
	let property;
	let length = 0;
	let typing = Symbol();

	/** @param {number} step */
	const stepped = (step) =>
		Math.min(Number(input.max), Math.max(Number(input.min), Math.round(length) + step));

	/** @param {number} step @param {string} path @param {TextKey} words */
	function stepper(step, path, words) {
		const control = button(glyph(path), () => set(stepped(step)), "quiet");
		control.ariaLabel = t(words, { setting: label });
		return control;
	}

	const less = stepper(-1, "M6 12h12", "editor.less");
	const more = stepper(1, "M6 12h12M12 6v12", "editor.more");
	/** What is wrong with a number that was typed, and that the board could not take. */
	const untaken = () => (readInput(input) === length ? "" : complaint(property, readInput(input)));

	input.onfocus = () => {
		typing = Symbol();
		input.select();
	};
	input.oninput = () => {
		input.ariaInvalid = String(Boolean(untaken()));
		if (!untaken()) set(Number(input.value), typing);
	};

	return {
		name,
		input,
		untaken,
		element: el(
			"div",
			{ className: "maker-side", title: label },
			glyph(ARROWS[name]),
			less,
			input,
			more,
		),
		/** @param {Property} allowed @param {number} value */
		show(allowed, value) {
			[property, length] = [allowed, value];
			Object.assign(input, { min: allowed.minimum, max: allowed.maximum, ariaInvalid: "false" });
			if (readInput(input) !== value) input.value = String(value);
			less.ariaDisabled = String(stepped(-1) === value);
			more.ariaDisabled = String(stepped(1) === value);
		},
	};
}
