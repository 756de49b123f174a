// The note that says what is wrong, in the player's words.

import { explain, t, tOr } from "../../lang/text.js";
import { isObstacle } from "../../ui/art/gems.js";
import { button, el, fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { settingName } from "./fields.js";

/** Some of the server's causes stand for several faults, each with its own remedy.
 * @param {Refusal} refusal @param {string} [cell] */
function causeOf({ code, cause = code, setting }, cell) {
	if (cause === "unknown_cell" && setting === "ice") return "unknown_ice";
	if (cause === "unknown_cell" && cell && isObstacle(cell)) return "obstacle";
	if (cause === "goal_out_of_reach" && setting === "refill") return "never_empty";
	return cause === "bad_value" && setting === "level" ? "stones" : cause;
}

export function createProblem() {
	const element = el("div", { className: "maker-problem", role: "alert" });
	const clear = () => fill(element);

	/** @param {string} lead @param {string} text */
	function tell(lead, text) {
		const close = button(icon("close"), clear, "quiet square");
		close.ariaLabel = t("close");
		fill(element, el("p", {}, el("strong", {}, lead), text), close);
	}

	return {
		element,
		clear,
		tell,
		/** @param {Refusal} refusal @param {string} [cell] the one at fault */
		refuse(refusal, cell) {
			const { row, column, setting = "" } = refusal;
			const key = /** @type {TextKey} */ (`cause.${causeOf(refusal, cell)}`);
			const lead = row && column ? t("editor.fault", { row, column }) : t("editor.refused");
			tell(lead, tOr(key) ? t(key, { setting: settingName(setting) }) : explain(refusal));
		},
	};
}
