// The best players of each mode.

import { formatNumber, t } from "../../lang/text.js";
import { MODE_NAMES } from "../../modes/names.js";
import { button, el, fill } from "../../ui/dom.js";
import { nameplate } from "../../ui/player/nameplate.js";
import { preferences } from "../../ui/preferences.js";
import { modePicker } from "../../ui/presets.js";

const COLUMNS = /** @type {const} */ (["rank", "player", "rating", "games"]);

/** @param {string} mode @returns {Promise<Leader[] | null>} */
const loadLeaders = (mode) =>
	fetch(`api/leaderboard?mode=${mode}`)
		.then(async (response) => (response.ok ? (await response.json()).players : null))
		.catch(() => null);

/** @param {App["enter"]} enter */
export function createLeaderboard(enter) {
	const list = el("div", { className: "leaders", role: "region", tabIndex: 0 });
	list.ariaLabel = t("leaders.title");
	let mode = MODE_NAMES.find((name) => name === preferences.mode) ?? MODE_NAMES[0];
	let viewer = "";

	/** @param {string} picked */
	async function show(picked) {
		mode = picked;
		const leaders = await loadLeaders(picked);
		if (picked !== mode) return;
		if (leaders?.length) fill(list, table(leaders, viewer));
		else fill(list, el("p", "blank muted", t(leaders ? "leaders.empty" : "leaders.failed")));
	}

	return {
		element: el(
			"section",
			"card",
			el("h2", {}, t("leaders.title")),
			modePicker(MODE_NAMES, mode, show),
			list,
			button(t("leaders.play"), () => enter({ type: "queue", mode }), "primary"),
			el("small", "muted", t("leaders.rules")),
		),

		/** Shows the list, now that it is known whose row to mark. @param {string} player */
		mark(player) {
			viewer = player;
			show(mode);
		},
	};
}

/** @param {Leader[]} leaders @param {string} viewer */
function table(leaders, viewer) {
	const heads = COLUMNS.map((column) => el("th", { scope: "col" }, t(`leaders.${column}`)));
	const rows = leaders.map((leader, index) => {
		const mine = leader.player === viewer;
		const cells = [
			formatNumber(index + 1),
			nameplate(leader, mine),
			el("strong", {}, formatNumber(leader.rating)),
			formatNumber(leader.games),
		];
		return el("tr", mine ? "mine" : "", ...cells.map((cell) => el("td", {}, cell)));
	});
	return el("table", {}, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...rows));
}
