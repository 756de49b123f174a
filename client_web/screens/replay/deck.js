// The viewer's buttons, and its seek bar with the marks of the biggest misses.

import { t } from "../../lang/text.js";
import { button, el, fill, setText } from "../../ui/dom.js";
import { glyph, icon } from "../../ui/icons.js";
import { reason } from "./coach.js";
import { matchGraph } from "./graph.js";

const PAUSE = "M8 5v14M16 5v14";
const MISS_BEFORE = "M11 6l-6 6 6 6M18 5v9M18 19v.01";
const MISS_AFTER = "M13 6l6 6-6 6M6 5v9M6 19v.01";

/** @param {Playback} playback @param {AbortSignal} signal */
export function createDeck(playback, signal) {
	const { state, length } = playback;
	/** @param {TextKey} name @param {Label} label @param {() => void} act */
	function key(name, label, act, look = "") {
		return Object.assign(button(label, act, look), { ariaLabel: t(name), title: t(name) });
	}

	/** For each seat, its misses in the order of play. @type {Miss[][]} */
	let misses = [[], []];
	/** @param {1 | -1} direction */
	function goToMiss(direction) {
		const own = misses[state.seat].map(({ index }) => index);
		const here = state.playing || state.stepping ? -1 : playback.upcoming();
		const later = own.find((index) => index >= state.shown && index !== here) ?? own[0];
		const earlier = own.filter((index) => index < state.shown).pop() ?? own[own.length - 1];
		playback.stopAt(direction > 0 ? later : earlier);
	}

	const toggle = key("replay.play", "", playback.toggle, "primary");
	const speed = key("replay.speed", "", playback.hurry, "quiet speed");
	const hops = [
		key("analysis.previous", glyph(MISS_BEFORE), () => goToMiss(-1), "hop"),
		key("analysis.next", glyph(MISS_AFTER), () => goToMiss(1), "hop"),
	];
	const back = key("replay.previous", icon("back"), playback.stepBack);
	const forward = key("replay.next", icon("next"), playback.step);
	const keys = el("div", "row keys", hops[0], back, toggle, forward, hops[1], speed);
	const bar = el("input", { type: "range", step: "any", ariaLabel: t("replay.seek") });
	bar.max = String(length);
	bar.oninput = () => playback.seek(bar.valueAsNumber);
	const marks = el("div", "misses");
	/** @type {Miss[] | undefined} */
	let marked;

	/** @param {KeyboardEvent} event */
	function onKey({ key, target, altKey, metaKey }) {
		if (altKey || metaKey || target === bar || document.querySelector("dialog")) return;
		if (key === "ArrowLeft") playback.stepBack();
		if (key === "ArrowRight") playback.step();
	}
	addEventListener("keydown", onKey, { signal });

	return {
		element: el("div", "deck", el("div", "seek", matchGraph(playback), bar, marks), keys),
		/** @param {Analysis} analysis */
		markMisses(analysis) {
			misses = analysis.players.map((_, seat) => missesOf(analysis, seat, playback));
		},
		update() {
			setText(speed, `${state.speed}×`);
			speed.ariaLabel = `${t("replay.speed")} ${state.speed}×`;
			toggle.title = toggle.ariaLabel = t(state.playing ? "replay.pause" : "replay.play");
			fill(toggle, state.playing ? glyph(PAUSE) : icon("play"));
			if (marked !== misses[state.seat]) fill(marks, ...misses[state.seat].map(({ mark }) => mark));
			marked = misses[state.seat];
			for (const hop of hops) hop.disabled = !marked.length;
			const here = state.playing ? -1 : playback.upcoming();
			for (const { mark, index } of marked) mark.setAttribute("aria-current", `${index === here}`);
		},
		draw() {
			bar.valueAsNumber = state.time;
			const seconds = Math.floor(state.time / 1000);
			const said = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
			if (bar.ariaValueText !== said) bar.ariaValueText = said;
		},
	};
}

/** Each mark is at its time, but moves aside as far as it must to overlap no other.
 * @param {Analysis} analysis @param {number} seat @param {Playback} playback @returns {Miss[]} */
function missesOf({ players, moves }, seat, { last, length, stopAt, moves: played }) {
	const own = moves.filter((move) => move.seat === seat && players[seat].misses.includes(move.n));
	let left = "0px";
	return own.map((judged, place) => {
		const index = moves.indexOf(judged);
		const mark = el("button", { type: "button", className: "miss-mark" }, el("span", {}, "!"));
		mark.onclick = () => stopAt(index);
		const number = judged.n + 1;
		mark.title =
			mark.ariaLabel = `${t("analysis.miss", { number })} ${reason(judged, last.settings)}`;
		left = `max(${left}, ${(100 * played[index].t) / length}% - var(--mark) / 2)`;
		mark.style.left = `min(${left}, 100% - ${own.length - place} * var(--mark))`;
		left += " + var(--mark)";
		return { index, mark };
	});
}
