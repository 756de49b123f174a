// Every finished match, the latest first. Each leads to its replay.

import { formatNumber, t, tOr } from "../../lang/text.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { roundName } from "../../ui/party/ranking/wording.js";
import { nameplate } from "../../ui/player/nameplate.js";
import { localName } from "../../ui/player/names.js";
import { createPages } from "./pages.js";

/** @param {PartyResults} results */
export function matchList(results) {
	/** @param {Server.Match} match @param {Server.Match} [before] */
	function entry(match, before) {
		const card = el("div", {}, matchCard(match));
		const opensRound = results.format === "rounds" && match.round !== before?.round;
		return opensRound ? [el("h3", {}, roundName(results, match.round)), card] : [card];
	}

	const matches = [...results.matches].reverse();
	const list = el("div", "results-matches");
	const pages = createPages(list, entry);
	const none = el("p", { className: "muted", role: "status" });
	const sought = el("input", { type: "search", dir: "auto", maxLength: 24, oninput: show });

	function show() {
		const text = sought.value.trim().toLowerCase();
		/** @param {string} name */
		const fits = (name) => localName(name).toLowerCase().includes(text);
		const found = matches.filter(({ names }) => names.some(fits));
		pages.show(found);
		none.textContent = found.length ? "" : t("results.none");
	}

	show();
	const search = matches.length > 0 && el("label", "field", t("results.find"), sought);
	return el("section", "part", el("h2", {}, t("results.matches")), search, list, none, pages.more);
}

/** @param {Server.Match} match */
function matchCard({ room, players, names, scores, winner, reason }) {
	const sides = players.map((player, seat) =>
		el(
			"div",
			"results-side",
			nameplate({ player, name: names[seat] || t("results.removed") }, false),
			seat === winner && el("span", { role: "img", ariaLabel: t("results.winner") }, icon("cup")),
			el("strong", {}, formatNumber(scores?.[seat] ?? 0)),
		),
	);
	const note = [tOr(`results.${reason}`), t("results.replay")].filter(Boolean).join(" · ");
	const look = { href: `#replay=${room}`, className: "button results-match" };
	return el("a", look, ...sides, el("small", "muted", note, icon("next")));
}
