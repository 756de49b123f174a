// Asks before the host does what cannot be undone.

import { t } from "../../../lang/text.js";
import { openDialog } from "../../../ui/dialog.js";
import { button, el } from "../../../ui/dom.js";

/** @param {string} question @param {string} effect @param {string} yes @param {() => void} act */
export function askFirst(question, effect, yes, act) {
	function agree() {
		dialog.close();
		act();
	}

	const answers = [
		button(t("desk.cancel"), () => dialog.close()),
		button(yes, agree, "desk-grave"),
	];
	const dialog = openDialog(question, el("p", {}, effect), el("div", "row", ...answers));
}
