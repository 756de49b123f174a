// The daily board: the player's record, and the ranking of today or of an earlier day.

import { formatNumber, t } from "../../lang/text.js";
import { DAY_MS, dailyRecord, dayAt, followProgress } from "../../session/progress.js";
import { topBar } from "../../ui/bar.js";
import { button, el, fill, link } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { createNotice } from "../../ui/notice.js";
import { dailyFigures } from "../../ui/player/figures.js";
import { nameplate } from "../../ui/player/nameplate.js";

const PATIENCE_MS = 8000;
const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
	dateStyle: "long",
	timeZone: "UTC",
});

/** @param {App} app */
export function mount(app) {
	const { session, signal, address } = app;
	const figures = el("div", "daily-figures");
	const ranking = el("section", "card daily-ranking", el("p", "muted", t("connecting")));
	const start = () => app.enter({ type: "create", daily: true, solo: true });
	const play = button([icon("play"), t("daily.play")], start, "primary");
	let asked = 0;
	let shown = "";

	/** @param {Server.Progress} progress @param {string} player */
	async function show(progress, player) {
		fill(figures, dailyFigures(dailyRecord(progress, session.now())));
		const named = Date.parse(address.get("daily") ?? "");
		const day = named > 0 && named < Date.parse(progress.today) ? dayAt(named) : progress.today;
		const number = ++asked;
		const answer = await fetchRanking(day, player);
		const contents = JSON.stringify([day, progress.today, answer]);
		if (number !== asked || contents === shown) return;
		shown = contents;
		const retry = [el("p", { role: "alert" }, t("load.failed")), button(t("load.retry"), ask)];
		fill(ranking, heading(day, progress.today), ...(answer ? table(answer, player) : retry));
	}

	session.subscribe(({ welcome }, message) => {
		if (message.type === "progress" && welcome) show(message, welcome.player);
	}, signal);
	const ask = followProgress(session, signal);
	const own = el("section", "card night", figures, play, el("p", "muted", t("daily.rule")));
	return el(
		"main",
		"sheet daily",
		topBar(t("daily.title")),
		own,
		ranking,
		createNotice(app).element,
	);
}

/** @param {string} day @param {string} player @returns {Promise<DailyRanking | null>} */
async function fetchRanking(day, player) {
	try {
		const signal = AbortSignal.timeout(PATIENCE_MS);
		const response = await fetch(`api/daily?${new URLSearchParams({ day, player })}`, { signal });
		if (response.status === 404) return { over: true, players: [], own: null };
		return response.ok ? await response.json() : null;
	} catch {
		return null;
	}
}

/** @param {string} day @param {string} today */
function heading(day, today) {
	const time = Date.parse(day);
	const earlier = link(icon("back"), `#daily=${dayAt(time - DAY_MS)}`, "quiet square");
	const later = link(icon("next"), `#daily=${dayAt(time + DAY_MS)}`, "quiet square");
	earlier.ariaLabel = t("daily.earlier");
	later.ariaLabel = t("daily.later");
	return el("header", {}, earlier, el("h2", {}, dates.format(time)), day < today && later);
}

/** @param {DailyRanking} ranking @param {string} viewer */
function table({ over, players, own }, viewer) {
	if (!players.length) return [el("p", "muted", t(over ? "daily.none" : "daily.empty"))];
	const listed = !own || players.some(({ player }) => player === viewer);
	const rows = (listed ? players : [...players, own]).map(
		({ place, player, name, score, room }) => {
			const replay = room ? link(icon("play"), `#replay=${room}&seat=0`, "quiet square") : null;
			if (replay) replay.ariaLabel = t("daily.replay", { name });
			const row = el(
				"li",
				player === viewer ? "mine" : "",
				el("b", {}, formatNumber(place)),
				nameplate({ player, name }, player === viewer),
				el("strong", {}, formatNumber(score)),
				replay,
			);
			row.dataset.place = String(place);
			return row;
		},
	);
	return [el("ol", {}, ...rows), !over && el("p", "muted", t("daily.replays"))];
}
