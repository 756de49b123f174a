// A player's own ratings and recent matches.

import { el, link } from "../dom.js";
import { modes } from "../modes/index.js";
import { modeName } from "../screens/presets.js";
import { nameplate } from "../screens/race.js";
import { ratingChange } from "../screens/result.js";
import { ghostHash } from "../screens/share.js";
import { formatNumber, t } from "../text.js";

const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
	month: "short",
	day: "numeric",
});

/** @param {Record<string, Rating>} ratings */
export function ownRatings(ratings) {
	const tiles = Object.keys(modes).map((mode) => {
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

/** @param {Recent[]} recent */
export function recentMatches(recent) {
	if (!recent.length) return el("p", "blank muted", t("recent.empty"));
	return el("ul", "recent", ...recent.map(matchRow));
}

/** @param {Recent} match */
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
