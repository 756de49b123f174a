// The controls for a level's goals: a count for each colour, and a switch for each other thing.

import { t } from "../../../lang/text.js";
import { paintGoal, THINGS } from "../../../ui/art/goals.js";
import { el } from "../../../ui/dom.js";
import { cellName } from "../brushes.js";
import { readInput } from "../fields.js";
import { PIECES } from "./goals.js";

const PIXELS = Math.ceil(40 * devicePixelRatio);
const MOST_GEMS = 9999;

/** @param {Work} work @param {Values} values the game's settings
 * @param {boolean} paints whether its mode has a level */
export function goalFields(work, { kinds = PIECES }, paints) {
	const goals = () => work.draft.goals ?? {};

	/** @param {string} colour */
	function count(colour) {
		const gesture = Symbol();
		const input = el("input", { name: `collect-${colour}`, type: "number", inputMode: "numeric" });
		Object.assign(input, { min: 0, max: MOST_GEMS, placeholder: "0", ariaLabel: cellName(colour) });
		input.value = String(goals().collect?.[colour] || "");
		input.oninput = () => {
			input.ariaInvalid = String(!input.validity.valid);
			const collect = { ...goals().collect, [colour]: Number(readInput(input)) };
			work.change({ goals: { ...goals(), collect } }, gesture);
		};
		return el("label", {}, paintGoal(colour, PIXELS), input);
	}

	/** @param {(typeof THINGS)[number]} thing */
	function toggle(thing) {
		const box = el("input", { name: thing, type: "checkbox", role: "switch" });
		box.checked = Boolean(goals()[thing]);
		box.onchange = () => work.change({ goals: { ...goals(), [thing]: box.checked } });
		const words = el("span", {}, t(`goals.do.${thing}`));
		return el("label", "switch maker-goal", paintGoal(thing, PIXELS), words, box);
	}

	// A colour that has gone out of play stays while it has a count, so that this can be removed.
	const colours = [..."12345678"].filter((gem) => +gem <= +kinds || goals().collect?.[gem]);
	const counts = el("div", "maker-counts", ...colours.map(count));
	return [
		el("fieldset", "field", el("legend", {}, t("editor.collect")), counts),
		...(paints ? THINGS.map(toggle) : []),
	];
}
