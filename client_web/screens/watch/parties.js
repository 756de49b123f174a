// The public parties and arenas, as cards that lead to playing or to watching.

import { t } from "../../lang/text.js";
import { el, fill, link } from "../../ui/dom.js";
import { partyGist, partyTitle } from "../../ui/party/ranking/wording.js";

const ASK_MS = 10_000;

/** Keeps `list` up to date while the page is in sight.
 * @param {HTMLElement} list @param {AbortSignal} signal @param {() => void} changed */
export function followParties(list, signal, changed) {
	let shown = "[]";

	async function fetchParties() {
		const response = await fetch("api/events", { signal });
		/** @type {PartyOutline[]} */
		const parties = (await response.json()).events;
		const inUse = list.querySelector(":focus, :active");
		if (inUse || JSON.stringify(parties) === shown) return;
		shown = JSON.stringify(parties);
		fill(list, ...parties.map(partyCard));
		changed();
	}

	// After a failure, the last list stays until the next try.
	const ask = () => document.hidden || fetchParties().catch(() => {});
	const timer = setInterval(ask, ASK_MS);
	signal.addEventListener("abort", () => clearInterval(timer));
	ask();
}

/** @param {PartyOutline} party */
function partyCard(party) {
	const ways = el(
		"div",
		"row",
		!party.locked && link(t("watch.go.join"), `#party=${party.event}`),
		link(t("watch.go.watch"), `#projector=${party.event}`),
	);
	return el(
		"li",
		"card night listed-party",
		el("h3", {}, el("bdi", {}, partyTitle(party))),
		el("p", "muted", `${partyGist(party)} · ${t("ranking.players", { count: party.players })}`),
		el("strong", {}, when(party)),
		ways,
	);
}

/** @param {PartyOutline} party */
function when({ phase, next_at }) {
	if (phase !== "waiting") return t("watch.party.on");
	if (!next_at) return t("watch.party.soon");
	const { lang } = document.documentElement;
	const time = new Date(next_at).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
	return t("watch.party.at", { time });
}
