// The way from watching a party to playing in it.

import { t } from "../../../lang/text.js";
import { link } from "../../../ui/dom.js";

/** A phone shows one tab at a time, and is nobody's projector. */
const phone = matchMedia("(max-width: 699px), (max-height: 499px)");

/** On a large screen it opens another tab, so that the show goes on. @param {string} [code] */
export function playLink(code = "") {
	const element = link(t("desk.join"), `#party=${code}`);
	element.target = phone.matches ? "" : "_blank";
	return element;
}
