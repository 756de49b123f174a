// A player's goals, which count down as their board is seen to clear.

import { t } from "../../lang/text.js";
import { THINGS } from "../../ui/art/goals.js";
import { el, setText } from "../../ui/dom.js";
import { calm, LATE_MS } from "../board/view.js";
import { createCounter, FLIGHT_MS } from "./counter.js";
import { countsOf } from "./counting.js";
import { leftText } from "./wording.js";

/** @param {Goals} goals @param {Settings} settings @param {BoardView} board @param {Clock} clock
 * @param {boolean} own whether it is the viewer's, who then hears of each move's progress */
export function createGoals(goals, settings, board, clock, own) {
	const names = [...Object.keys(goals.collect ?? {}), ...THINGS.filter((thing) => goals[thing])];
	const counters = names.map((goal) => createCounter(goal, settings, board));
	const status = own && el("span", { className: "unseen", role: "status" });
	const element = el(
		"div",
		{ className: "goals", role: "group", ariaLabel: t("goals.title") },
		...counters.map((counter) => counter.element),
		status,
	);
	/** As the last move leaves it. @type {Record<string, number>} */
	let left = {};
	/** In order of time. `fresh` is false when catching up, which is still and silent.
	 * @type {{ time: number, act(fresh: boolean): void }[]} */
	let beats = [];

	/** @param {ReturnType<typeof createCounter>} counter @param {Count} count */
	function schedule(counter, { time, left, cells }) {
		const flies = cells.length > 0 && !calm.matches;
		if (flies) beats.push({ time, act: (fresh) => fresh && counter.gather(cells) });
		beats.push({
			time: flies ? time + FLIGHT_MS : time,
			act(fresh) {
				counter.show(left);
				if (fresh && !calm.matches) counter.pop(left ? 1.3 : 1.8);
				if (fresh && !left) board.sound("done");
			},
		});
	}

	/** @param {number} now */
	function catchUp(now) {
		for (const { time, act } of beats) if (time <= now) act(now < time + LATE_MS);
		beats = beats.filter(({ time }) => now < time);
	}

	return {
		element,
		count: names.length,

		/** Jumps to what is left, with no motion. @param {Player} player */
		show(player) {
			[left, beats] = [player.goals ?? {}, []];
			for (const [i, goal] of names.entries()) {
				counters[i].ground();
				counters[i].show(left[goal]);
			}
		},

		/** @param {Moved} moved @param {Taking[]} takings @param {string} moves left, in words */
		play({ goals: after = left }, takings, moves) {
			// An earlier move's count must not land after one of this move's.
			const start = takings[0]?.start ?? clock();
			for (const beat of beats) beat.time = Math.min(beat.time, start);
			for (const [i, goal] of names.entries()) {
				const counts = countsOf(goal, left[goal], after[goal], takings, clock());
				for (const count of counts) schedule(counters[i], count);
			}
			beats.sort((one, other) => one.time - other.time);
			const changed = names.filter((goal) => after[goal] !== left[goal]);
			const news = changed.map((goal) => leftText(goal, after[goal]));
			if (status) setText(status, [...news, moves].filter(Boolean).join(". "));
			left = after;
		},

		/** @param {number} now @returns {Rest} */
		draw(now) {
			catchUp(now);
			return (beats[0]?.time ?? Infinity) - now;
		},
	};
}
