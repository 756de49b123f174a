// A player's recent matches.

import { formatNumber, t } from "../../lang/text.js";
import { alwaysFights } from "../../modes/names.js";
import { el, link } from "../../ui/dom.js";
import { glyph, icon } from "../../ui/icons.js";
import { nameplate, ratingChange } from "../../ui/player/nameplate.js";
import { modeName } from "../../ui/presets.js";
import { ghostHash } from "../../ui/share.js";

const SIGNS = {
	won: "M5 18h14l2-11-5 4-4-7-4 7-5-4z",
	lost: "M7 7l10 10M17 7L7 17",
	drawn: "M6 9h12M6 15h12",
};
const GHOST = "M5 20V11a7 7 0 0 1 14 0v9l-3.5-2-3.5 2-3.5-2zM9.5 11v.1M14.5 11v.1";

const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
	month: "short",
	day: "numeric",
});

/** @param {Server.Recent} match */
const outcomeOf = ({ winner, seat }) =>
	winner === null ? "drawn" : winner === seat ? "won" : "lost";

/** It differs in shape as well as in colour. @param {Server.Recent} match */
export function outcomeBadge(match) {
	const outcome = outcomeOf(match);
	const properties = { className: `outcome-badge is-${outcome}`, role: "img" };
	return el("span", { ...properties, ariaLabel: t(`recent.${outcome}`) }, glyph(SIGNS[outcome]));
}

/** @param {Server.Recent[]} recent */
export function recentMatches(recent) {
	if (!recent.length) return el("p", "blank muted", t("recent.empty"));
	return el("ul", "past-matches", ...recent.map(matchRow));
}

/** @param {Server.Recent} match */
function matchRow(match) {
	const { room, mode, ended, seat, names, scores, change, ghost } = match;
	const fight = alwaysFights(mode);
	const other = 1 - seat;
	const score = [scores[seat], scores[other]].map(formatNumber).join("\u00a0:\u00a0");
	const opponent = nameplate({ name: names[other], ghost }, false);
	if (change !== null) opponent.append(ratingChange(change));
	// Points seldom decide a fight, and would make many a win look like a loss.
	const about = [!fight && score, modeName(mode), dates.format(ended)];
	const facts = el("small", "muted", about.filter(Boolean).join(" · "));
	return el(
		"li",
		{},
		outcomeBadge(match),
		el("div", {}, opponent, facts),
		way(icon("play"), t("recent.replay"), `#replay=${room}&seat=${seat}`),
		!fight && way(glyph(GHOST), t("recent.ghost"), ghostHash(room, seat)),
	);
}

/** @param {Element} picture @param {string} title @param {string} href */
const way = (picture, title, href) =>
	Object.assign(link(picture, href, "square"), { title, ariaLabel: title });
