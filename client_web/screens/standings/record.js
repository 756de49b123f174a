// A player's own ratings and recent matches.

import { formatNumber, t } from "../../lang/text.js";
import { MODE_NAMES } from "../../modes/names.js";
import { el, link } from "../../ui/dom.js";
import { nameplate, ratingChange } from "../../ui/player/nameplate.js";
import { modeName } from "../../ui/presets.js";
import { ghostHash } from "../../ui/share.js";

const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
	month: "short",
	day: "numeric",
});

/** @param {Record<string, Server.Rating>} ratings */
export function ownRatings(ratings) {
	const tiles = MODE_NAMES.map((mode) => {
		const { rating, games = 0 } = ratings[mode] ?? {};
		return el(
			"div",
			"seat",
			modeName(mode),
			el("strong", {}, games ? formatNumber(rating) : "–"),
			el("small", "muted", t("recent.games", { games })),
		);
	});
	return el("div", "ratings row", ...tiles);
}

/** @param {Server.Recent[]} recent */
export function recentMatches(recent) {
	if (!recent.length) return el("p", "blank muted", t("recent.empty"));
	return el("ul", "recent", ...recent.map(matchRow));
}

/** @param {Server.Recent} match */
function matchRow({ room, mode, ended, seat, names, scores, winner, change, ghost }) {
	const other = 1 - seat;
	const outcome = winner === null ? "drawn" : winner === seat ? "won" : "lost";
	const score = [scores[seat], scores[other]].map(formatNumber).join(" : ");
	const summary = el(
		"div",
		"nameplate",
		el("strong", outcome, t(`recent.${outcome}`)),
		nameplate({ name: names[other], ghost }, false),
		change !== null && ratingChange(change),
	);
	const facts = el("small", "muted", [score, modeName(mode), dates.format(ended)].join(" · "));
	const ways = el(
		"div",
		"row",
		link(t("recent.replay"), `#replay=${room}`, "small"),
		link(t("recent.ghost"), ghostHash(room, seat), "small"),
	);
	return el("li", {}, el("div", {}, summary, facts), ways);
}
