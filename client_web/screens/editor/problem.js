// The note that says what is wrong, in the player's words.

import { explain, t, tOr } from "../../lang/text.js";
import { STONE } from "../../ui/art/gems.js";
import { button, el, fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { settingName } from "./fields.js";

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
			const { row, column, cause = refusal.code, setting = "" } = refusal;
			// To the server, a stone outside a duel is just an unknown sign.
			const stone = cause === "unknown_cell" && cell === STONE;
			const key = /** @type {TextKey} */ (`cause.${stone ? "stone" : cause}`);
			const lead = row && column ? t("editor.fault", { row, column }) : t("editor.refused");
			tell(lead, tOr(key) ? t(key, { setting: settingName(setting) }) : explain(refusal));
		},
	};
}
