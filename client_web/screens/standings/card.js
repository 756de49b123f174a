// A player's card: their picture and name, their ratings, and how their last matches went.

import { formatNumber, t } from "../../lang/text.js";
import { MODE_NAMES } from "../../modes/names.js";
import { el } from "../../ui/dom.js";
import { avatar } from "../../ui/player/avatar.js";
import { nameText } from "../../ui/player/names.js";
import { modeName } from "../../ui/presets.js";
import { outcomeBadge } from "./record.js";

const FORM_LENGTH = 5;

/** @param {Known} known */
export function playerCard({ player, name, record }) {
	const badges = record?.recent.slice(0, FORM_LENGTH).map(outcomeBadge) ?? [];
	const form = el("div", "streak muted", ...badges, record && !badges.length && t("recent.none"));
	const who = el("div", "holder", avatar(player), el("div", {}, nameText(name), form));
	return el("div", "player-card night", who, ratings(record?.ratings ?? {}));
}

/** @param {Record<string, Server.Rating>} byMode */
function ratings(byMode) {
	const tiles = MODE_NAMES.map((mode) => {
		const { rating, games = 0 } = byMode[mode] ?? {};
		return el(
			"div",
			games ? "" : "unrated",
			el("span", {}, modeName(mode)),
			el("strong", {}, games ? formatNumber(rating) : "–"),
			el("small", "muted", t("recent.games", { games })),
		);
	});
	return el("div", "ratings", ...tiles);
}
