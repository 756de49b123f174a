// The strip at the top of a screen: the way back, a title and the menu.

import { t } from "../lang/text.js";
import { el, link } from "./dom.js";
import { icon } from "./icons.js";
import { menuButton } from "./menu.js";

/** @param {string} title @param {string} [href] where the way back leads, and its `label` */
export function topBar(title, href = "#", label = t("back")) {
	const back = link(icon("back"), href, "quiet square");
	back.ariaLabel = label;
	return el("header", "bar", back, el("h1", "title", title), menuButton());
}
