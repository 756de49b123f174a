// A card in front of the screen, until it is closed.

import { t } from "../lang/text.js";
import { button, el, headline } from "./dom.js";

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
	const close = button(t("close"), () => dialog.close());
	const dialog = el("dialog", "card", headline(title), ...children, close);
	dialog.ariaLabel = title;
	dialog.onclose = () => dialog.remove();
	document.body.append(dialog);
	dialog.showModal();
}
