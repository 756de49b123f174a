// A level's card: what it asks for, what earns its stars, and the ways to play it.

import { formatNumber, t } from "../../lang/text.js";
import { modes } from "../../modes/index.js";
import { goalsText } from "../../race/goals/wording.js";
import { lookUp } from "../../session/links.js";
import { passedIn } from "../../session/progress.js";
import { paintGoal, THINGS } from "../../ui/art/goals.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill, link } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { levelName, mapHash, starRow } from "../../ui/levels/levels.js";
import { modeOf } from "../../ui/presets.js";
import { addressOf, ghostHash, shareRow } from "../../ui/share.js";

const GOAL_PIXELS = Math.ceil(44 * devicePixelRatio);

/** @param {App} app @param {Level} level @param {number} number
 * @param {{ stars: number, begun: boolean }} standing @param {() => void} play */
export function openCard(app, level, number, { stars, begun }, play) {
	const settings = { ...level.settings, mode: modeOf(level.settings) };
	const { goals, moves = 0 } = settings;
	const aims = el(
		"div",
		"part",
		goals && goalPictures(goals, settings),
		el("p", {}, goals && goalsText(goals)),
	);
	const limits = [moves, ...level.stars].map((most, index) =>
		el(
			"li",
			index < stars ? "earned" : "",
			starRow(index + 1),
			t("levels.within", { moves: most }),
		),
	);
	const start = button(
		[icon("play"), t(begun ? "journey.continue" : "journey.play")],
		play,
		"primary",
	);
	const challenge = el("div", { className: "field", role: "status" });
	const party = `#host&${new URLSearchParams({ settings: JSON.stringify(settings) })}`;
	const dialog = openDialog(
		`${formatNumber(number)}. ${levelName(level.id)}`,
		el("div", "level-aim night", modes[settings.mode]?.picture(settings), aims),
		el("ul", "level-limits", ...limits),
		stars > 0 && el("p", "unseen", t("levels.stars", { count: stars })),
		start,
		el(
			"div",
			"row level-ways",
			button([icon("play"), t("journey.race")], race, "small"),
			button([icon("share"), t("journey.ghost")], () => offerGhost(app, level, challenge), "small"),
			link([icon("crowd"), t("journey.party")], party, "small"),
		),
		challenge,
	);
	dialog.classList.add("level-card");
	start.focus();
	history.replaceState(null, "", `#journey=${level.id}`);
	dialog.addEventListener("close", () => {
		if (!app.signal.aborted) history.replaceState(null, "", mapHash(level.id));
	});

	function race() {
		app.enter({ type: "create", settings });
	}
}

/** @param {Goals} goals @param {Chosen} settings */
function goalPictures(goals, { level }) {
	const names = [...Object.keys(goals.collect ?? {}), ...THINGS.filter((thing) => goals[thing])];
	const pictures = names.map((name) => paintGoal(name, GOAL_PIXELS, level?.join("")));
	return el("div", { className: "level-goals", ariaHidden: "true" }, ...pictures);
}

/** A ghost is made of a game that the player has won, for as long as the server keeps it.
 * @param {App} app @param {Level} level @param {HTMLElement} place */
async function offerGhost({ session }, { id }, place) {
	const { welcome } = session.state;
	const code = passedIn(welcome?.player)[id];
	if (!code || (await lookUp(code)) === "missing") return fill(place, t("journey.ghost.first"));
	const url = addressOf(ghostHash(code, 0), welcome?.lan);
	fill(place, t("journey.ghost.link"), shareRow(url, t("journey.ghost.link"), levelName(id)));
}
