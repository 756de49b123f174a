// The best players of each mode: three on a podium, and the rest in a list.

import { formatNumber, t } from "../../lang/text.js";
import { MODE_NAMES } from "../../modes/names.js";
import { button, choice, el, fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { nameplate } from "../../ui/player/nameplate.js";
import { preferences } from "../../ui/preferences.js";
import { modeName } from "../../ui/presets.js";

const PODIUM = 3;

/** @param {string} mode @returns {Promise<Leader[] | null>} */
const loadLeaders = (mode) =>
	fetch(`api/leaderboard?mode=${mode}`)
		.then(async (response) => (response.ok ? (await response.json()).players : null))
		.catch(() => null);

/** @param {App["enter"]} enter */
export function createLeaderboard(enter) {
	const list = el("div", "leaders part", podium([], ""));
	let mode = MODE_NAMES.find((name) => name === preferences.mode) ?? MODE_NAMES[0];
	let viewer = "";

	/** @param {string} picked */
	async function show(picked) {
		mode = picked;
		const leaders = await loadLeaders(picked);
		if (picked !== mode) return;
		const retry = button(t("load.retry"), () => show(mode));
		if (!leaders) return fill(list, el("p", "blank warning", t("leaders.failed")), retry);
		const empty = !leaders.length && el("p", "blank muted", t("leaders.empty"));
		fill(list, podium(leaders, viewer), empty, leaders.length > PODIUM && chasers(leaders, viewer));
	}

	const modes = choice(
		t("leaders.mode"),
		MODE_NAMES.map((name) => [name, modeName(name)]),
		mode,
		show,
	);
	modes.querySelector("legend")?.classList.add("unseen");
	return {
		element: el(
			"section",
			"card leaderboard",
			el("h2", {}, t("leaders.title")),
			modes,
			list,
			button([icon("play"), t("leaders.play")], () => enter({ type: "queue", mode }), "primary"),
			el("small", "muted", t("leaders.rules")),
		),

		/** Shows the list, now that it is known whose place to mark. @param {string} player */
		mark(player) {
			viewer = player;
			show(mode);
		},
	};
}

/** @param {Leader[]} leaders @param {string} viewer */
function podium(leaders, viewer) {
	const steps = Array.from({ length: PODIUM }, (_, index) => {
		if (leaders[index]) return place(leaders[index], index, viewer);
		const vacancy = el("span", "vacancy", "?");
		return el("li", { ariaHidden: "true" }, el("b", "place", formatNumber(index + 1)), vacancy);
	});
	return el("ol", "podium night", ...steps);
}

/** @param {Leader[]} leaders @param {string} viewer */
function chasers(leaders, viewer) {
	const rows = leaders.map((leader, index) => place(leader, index, viewer)).slice(PODIUM);
	const properties = { className: "chasers", start: PODIUM + 1, tabIndex: 0 };
	return el("ol", { ...properties, ariaLabel: t("leaders.title") }, ...rows);
}

/** @param {Leader} leader @param {number} index @param {string} viewer */
function place(leader, index, viewer) {
	const mine = leader.player === viewer;
	return el(
		"li",
		mine ? "mine" : "",
		el("b", "place", formatNumber(index + 1)),
		nameplate(leader, mine),
		el(
			"div",
			"merit",
			el("strong", {}, formatNumber(leader.rating)),
			el("small", "muted", t("recent.games", { games: leader.games })),
		),
	);
}
