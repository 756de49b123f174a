// What stays of a party: its podium, everyone's standing, and every match with its replay.

import { t } from "../../lang/text.js";
import { topBar } from "../../ui/bar.js";
import { button, el, fill, headline, link } from "../../ui/dom.js";
import { podium } from "../../ui/party/ranking/podium.js";
import { partyGist, partyTitle } from "../../ui/party/ranking/wording.js";
import { addressOf, shareRow } from "../../ui/share.js";
import { matchList } from "./matches.js";
import { standingsTable } from "./table.js";

/** @param {App} app */
export function mount(app) {
	const body = el("div", "part", el("p", { role: "status" }, t("results.loading")));
	fetchResults(app.address.get("results") ?? "", app.signal).then((results) => {
		if (typeof results !== "string") return fill(body, ...sections(app, results));
		const retry = results === "load.failed" && button(t("load.retry"), app.route, "primary");
		fill(body, el("div", { className: "card", role: "alert" }, headline(t(results)), retry));
	});
	return el("main", "sheet results", topBar(t("results.title")), body);
}

/** The results, or the words for why there are none.
 * @param {string} code @param {AbortSignal} signal
 * @returns {Promise<PartyResults | "results.missing" | "load.failed">} */
async function fetchResults(code, signal) {
	try {
		const response = await fetch(`api/events/${encodeURIComponent(code)}`, { signal });
		if (response.ok) return await response.json();
		return response.status === 404 ? "results.missing" : "load.failed";
	} catch {
		return "load.failed";
	}
}

/** @param {App} app @param {PartyResults} results */
function sections({ session }, results) {
	const { event, phase, standings, matches, players } = results;
	const { welcome } = session.state;
	const top = el(
		"section",
		"card night results-top",
		el("h2", "headline", el("bdi", {}, partyTitle(results))),
		el("p", "muted", `${partyGist(results)} · ${t("ranking.players", { count: players })}`),
		phase === "ended"
			? matches.length > 0 && podium(standings)
			: link(t("results.on"), `#projector=${event}`, "primary"),
	);
	const download = link(t("results.csv"), `api/events/${event}/csv?${separator()}`);
	download.download = "";
	const url = addressOf(`#results=${event}`, welcome?.lan);
	return [
		top,
		el("div", "results-ways", download, shareRow(url, t("results.link"), partyTitle(results))),
		standingsTable(standings, welcome?.player),
		matchList(results),
	];
}

/** Where a comma is the decimal mark, spreadsheets expect semicolons. They follow the system's
 * region, which the browser's own language tells better than the page's. */
function separator() {
	const { lang } = document.documentElement;
	const comma = [navigator.language, lang].some((tag) => (0.5).toLocaleString(tag).includes(","));
	return new URLSearchParams({ separator: comma ? ";" : "," });
}
