// What fills the projector before the podium: the arrivals, the play, and the standings of a break.

import { t } from "../../lang/text.js";
import { gemRow } from "../../ui/art/banner.js";
import { el, fill } from "../../ui/dom.js";
import { createGrid } from "../../ui/party/ranking/grid.js";
import { createLadder } from "../../ui/party/ranking/ladder.js";
import { avatar } from "../../ui/player/avatar.js";
import { localName, nameText } from "../../ui/player/names.js";
import { ruleOf } from "../../ui/presets.js";
import { playSound } from "../../ui/sound.js";
import { createTables } from "./tables.js";

/** The most items that one column holds, that two hold, and so on, at a size that can be read. */
const ARRIVALS = [4, 14, 30, 52];
const ROUND_TABLES = [7, 24];
const ARENA_TABLES = [9];
const ARENA_LADDER = [13];
const BREAK_LADDER = [7, 20, 42, 60];
/** A name that is wider than so many letters is set in smaller type, on up to two lines. */
const LONG_NAME = 10;
const DOUBLE_WIDTH = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/gu;
/** The notes of a pentatonic scale, so that a rush of arrivals makes a tune. */
const CHIMES = [0, 2, 4, 7, 9];

/** @param {(player: Server.Standing) => void} edit what a press on a name does for the host
 * @returns {ShowScene} */
export function createLobby(edit) {
	let hosting = false;
	let count = Infinity;
	/** @param {Server.Standing} standing */
	const keyOf = ({ player }) => player;
	const grid = createGrid("show-arrivals", ARRIVALS, keyOf, () => createArrival(hosting && edit));
	const empty = el("div", "show-interval", gemRow("1235*46"), el("p", {}, t("projector.empty")));
	const rule = el("p", "show-rule");

	return {
		element: el("div", "show-lobby", el("div", "show-box", grid.element, empty), rule),
		update(show) {
			const { event, standings } = show;
			hosting = show.hosting;
			// In a crowd, those who have just come are the ones who look for their names.
			const most = Math.max(...ARRIVALS);
			const latest = event.players > most ? standings.slice(1 - most) : standings;
			grid.show(latest, event.players, (more) => t("ranking.more", { count: more }));
			empty.hidden = event.players > 0;
			rule.textContent ||= ruleOf(event.settings);
			if (event.players > count) playSound("joined", CHIMES[count % CHIMES.length]);
			count = event.players;
		},
	};
}

/** @param {string} name */
const isLong = (name) => name.replace(DOUBLE_WIDTH, "00").length > LONG_NAME;

/** @param {((player: Server.Standing) => void) | false} edit */
function createArrival(edit) {
	const chip = edit ? el("button", { type: "button", title: t("projector.edit") }) : el("div");
	let shown = "";

	/** @param {Server.Standing} standing */
	function update(standing) {
		if (shown !== standing.name) fill(chip, avatar(standing.player), nameText(standing.name));
		shown = standing.name;
		chip.classList.toggle("show-long", isLong(localName(standing.name)));
		chip.classList.toggle("show-away", standing.status !== "free");
		if (edit) chip.onclick = () => edit(standing);
	}

	return { element: el("li", {}, chip), update };
}

/** @param {ReturnType<typeof import("./feature.js").createFeature>} feature @returns {ShowScene} */
export function createPlay(feature) {
	const [inRound, inArena] = [ROUND_TABLES, ARENA_TABLES].map((most) =>
		createTables(most, feature.room),
	);
	const ladder = createLadder(ARENA_LADDER);
	const [roundBox, arenaBox, ladderBox] = [inRound, inArena, ladder].map((list) =>
		el("div", "show-box", list.element),
	);
	const element = el("div", "show-play", feature.element, roundBox, arenaBox, ladderBox);

	return {
		element,
		update({ event, standings, tables }) {
			const arena = event.format === "arena";
			// The server sends no more than the top tables, and does not count the others.
			const cut = !arena && event.stage === "round" && event.players > standings.length;
			const total =
				cut && tables.length >= standings.length ? Math.ceil(event.players / 2) : tables.length;
			(arena ? inArena : inRound).show(tables, total);
			if (arena) ladder.show(standings, event.players);
			roundBox.hidden = arena || tables.length < 2;
			arenaBox.hidden = !arena || event.players <= 2;
			ladderBox.hidden = !arena;
			element.dataset.format = event.format;
			element.classList.toggle("show-alone", !arena && tables.length < 2);
		},
	};
}

/** Its rows stay as they are during a round, so each break shows who has climbed. @returns {ShowScene} */
export function createBreak() {
	const ladder = createLadder(BREAK_LADDER);
	return {
		element: el("div", "show-box show-break", ladder.element),
		update: ({ event, standings }) => ladder.show(standings, event.players),
	};
}
