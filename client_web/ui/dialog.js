// A card in front of the screen, until it is closed.

import { t } from "../lang/text.js";
import { button, el, headline } from "./dom.js";
import { icon } from "./icons.js";

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
	const close = button(icon("close"), () => dialog.close(), "quiet square");
	close.ariaLabel = t("close");
	const dialog = el("dialog", "card", el("header", {}, headline(title), close), ...children);
	dialog.ariaLabel = title;
	dialog.onclose = () => dialog.remove();
	document.body.append(dialog);
	dialog.showModal();
	return dialog;
}
