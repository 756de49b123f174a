// Names as they are shown. Those that the server made up follow the page's language.

import { t, tOr } from "../../lang/text.js";
import { el } from "../dom.js";

/** The server's words. The lists of each language are in this order. */
const MOODS = "Bold Bright Calm Keen Lucky Merry Nimble Swift Sunny Witty".split(" ");
const STONES = "Agate Amber Beryl Garnet Jade Onyx Opal Pearl Ruby Topaz".split(" ");

/** Empty for a name that a person chose. @param {string} name */
function translation(name) {
	const bot = /^(Easy|Medium|Hard) bot$/.exec(name);
	if (bot) return tOr(`name.bot.${bot[1].toLowerCase()}`);
	const [, first, second, number] = /^(\w+) (\w+) (\d\d)$/.exec(name) ?? [];
	const mood = t("name.moods").split(",")[MOODS.indexOf(first)];
	const stone = t("name.stones").split(",")[STONES.indexOf(second)];
	return mood && stone ? `${mood}${stone} ${number}` : "";
}

/** @param {string} name */
export const localName = (name) => translation(name) || name;

/** A long name that a person chose may be cut short. One of the server's wraps instead.
 * @param {string} name @param {string} [player] whose it is, so that it can be reported */
export function nameText(name, player) {
	const element = el("bdi", translation(name) ? "name whole" : "name", localName(name));
	if (player && !translation(name) && /^[\da-f]{24}$/.test(player)) element.dataset.owner = player;
	return element;
}

/** The names on show that other people chose, by player. @param {string} [viewer] */
export function namesOnShow(viewer) {
	const found = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-owner]"));
	const names = new Map([...found].map((each) => [each.dataset.owner ?? "", each.textContent]));
	names.delete(viewer ?? "");
	return names;
}
