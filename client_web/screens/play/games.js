// The first step: each mode and each preset, with its picture and its rule.

import { t, tOr } from "../../lang/text.js";
import { cover } from "../../race/covers/covers.js";
import { el, link, tileLabel } from "../../ui/dom.js";
import { glyph, icon } from "../../ui/icons.js";
import { presetName, ruleOf } from "../../ui/presets.js";

/** The game that stands out from the others. */
const FEATURED = "duel";
const PLUS = "M12 5v14M5 12h14";

/** Whether these are a mode's own settings, which are those of a quick match.
 * @param {Chosen} settings */
export const isPlain = (settings) => Object.keys(settings).every((name) => name === "mode");

/** @param {Record<string, Chosen>} presets */
export function gameList(presets) {
	const games = Object.entries(presets);
	const plain = games.filter(([, settings]) => isPlain(settings));
	const twists = games.filter(([, settings]) => !isPlain(settings));
	const own = tileLabel(glyph(PLUS), t("lobby.custom"), t("play.custom"));
	return [
		el("div", "play-modes", ...plain.map(gameTile)),
		partyTile("#host"),
		el("h2", "play-heading", t("play.twists")),
		el("div", "play-twists", ...twists.map(gameTile)),
		link(own, "#setup", "tile play-own"),
	];
}

/** @param {string} href */
export const partyTile = (href) =>
	link(tileLabel(icon("crowd"), t("play.party"), t("play.party.about")), href, "tile play-party");

/** @param {[string, Chosen]} game */
function gameTile([name, settings]) {
	const picture = cover(name, settings);
	const rule = tOr(`about.${name}`, ruleOf(settings));
	const look = `tile play-game ${name === FEATURED ? "night" : ""}`;
	return link(tileLabel(picture, presetName(name), rule), `#play=${name}`, look);
}
