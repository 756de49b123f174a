// What each list asks for, and its rows.

import { formatNumber, formatTime, t, tOr } from "../lang/text.js";
import { button, el } from "../ui/dom.js";
import { nameplate } from "../ui/player/nameplate.js";
import { matchLink, tags } from "./parts.js";

/** @type {Record<"players" | "matches" | "reports" | "flags", Admin.List>} */
export const LISTS = {
	players: {
		filters: ["online", "banned"],
		async fetch(desk, query) {
			/** @type {{players: Admin.Known[], count: number, online: number}} */
			const { players, count, online } = await desk.ask("GET", `players?${query}`);
			const rows = players.map((each) =>
				row(person(desk, each), [tags(each), each.played ? formatTime(each.played) : null]),
			);
			return { rows, summary: t("admin.found", { shown: rows.length, count, online }) };
		},
	},
	matches: {
		filters: ["live"],
		async fetch(desk, query) {
			/** @type {{matches: Admin.Match[], more: boolean}} */
			const { matches, more } = await desk.ask("GET", `matches?${query}`);
			const rows = matches.map((match) => matchRow(desk, match));
			return { rows, summary: t(more ? "admin.more" : "admin.count", { count: rows.length }) };
		},
	},
	reports: {
		filters: [],
		async fetch(desk) {
			/** @type {{reports: Admin.Report[]}} */
			const { reports } = await desk.ask("GET", "reports");
			const rows = reports.map(({ player, names, count, at }) => {
				const dismiss = () => desk.ask("DELETE", `reports/${player}`).then(desk.refresh, desk.fail);
				return row(
					person(desk, { player, name: names.join(" / ") }),
					[t("admin.reporters", { count }), formatTime(at)],
					button(t("admin.dismiss"), dismiss, "small"),
				);
			});
			return { rows, summary: t("admin.count", { count: rows.length }) };
		},
	},
	flags: {
		filters: [],
		async fetch(desk) {
			/** @type {{flags: Admin.Flag[]}} */
			const { flags } = await desk.ask("GET", "flags");
			const rows = flags.map(({ accuracy, spread, ended, room, ...who }) =>
				row(
					person(desk, who),
					[t("admin.regular", { accuracy, spread }), formatTime(ended)],
					matchLink(room, true),
				),
			);
			return { rows, summary: t("admin.flags.about") };
		},
	},
};

/** @param {Admin.Desk} desk @param {Admin.Match} match */
function matchRow(desk, { room, phase, settings, players, ended }) {
	const seats = players.map(
		(each) =>
			each &&
			el(
				"div",
				"admin-seat",
				each.bot ? nameplate(each, false) : person(desk, each),
				el("b", {}, formatNumber(each.score)),
			),
	);
	const when = ended ? formatTime(ended) : t(phase === "waiting" ? "admin.waiting" : "admin.live");
	const facts = [room, tOr(`mode.${settings.mode}`, settings.mode), when];
	return row(el("div", {}, ...seats), facts, matchLink(room, phase === "ended"));
}

/** @param {Admin.Desk} desk @param {{player: string, name: string}} who */
function person(desk, { player, name }) {
	const open = () => desk.open(player, name);
	const control = button(nameplate({ player, name: name || player }, false), open, "quiet");
	control.ariaHasPopup = "dialog";
	return control;
}

/** @param {Element} who @param {Child[]} facts @param {Element} [action] */
const row = (who, facts, action) =>
	el("li", {}, who, el("p", "muted", ...facts.map((fact) => fact && el("span", {}, fact))), action);
