// The podium. Third place rises, then second, and then the winner under a rain of gems.

import { t } from "../../lang/text.js";
import { paintGem } from "../../ui/art/sprites.js";
import { el, fill } from "../../ui/dom.js";
import { createLadder } from "../../ui/party/ranking/ladder.js";
import { podium, STEPS } from "../../ui/party/ranking/podium.js";
import { playSound } from "../../ui/sound.js";

const RUNNERS_UP = [10];
const RAIN = { count: 42, gems: "1234567", pixels: 64 };
/** When each step rises, from the winner's down. */
const CUES_MS = [4000, 1900, 400];

/** @param {AbortSignal} signal @returns {ShowScene} */
export function createCeremony(signal) {
	const steps = el("div", "show-steps");
	const ladder = createLadder(RUNNERS_UP);
	const others = el("div", "show-box", ladder.element);
	const element = el("div", "show-ceremony", steps, others);
	let shown = "";

	/** @param {HTMLElement} list */
	function reveal(list) {
		// With fewer players, the first step to rise does not wait for those that are missing.
		const cues = CUES_MS.slice(0, list.children.length);
		for (const [index, step] of [...list.querySelectorAll("li")].entries()) {
			const delay = cues[index] - Math.min(...cues) + Math.min(...CUES_MS);
			step.style.setProperty("--cue", `${delay}ms`);
			if (!index) element.style.setProperty("--cue", `${delay}ms`);
			setTimeout(() => signal.aborted || playSound(index ? "lead" : "win", -2 * index), delay);
		}
		list.classList.add("show-rising");
		element.append(rain());
	}

	return {
		element,
		update({ event, standings }) {
			// With no match played, nobody has won anything.
			const top = event.leaders.length ? standings.slice(0, STEPS) : [];
			const plan = JSON.stringify(top.map(({ place, name, points }) => [place, name, points]));
			if (plan !== shown) {
				const list = top.length ? podium(top) : el("p", "show-interval", t("projector.unplayed"));
				if (top.length && !shown) reveal(list);
				fill(steps, list);
				shown = plan;
			}
			others.hidden = !top.length || standings.length <= STEPS;
			ladder.show(standings.slice(STEPS), event.players - STEPS);
		},
	};
}

function rain() {
	const gems = Array.from({ length: RAIN.count }, (_, index) => {
		const gem = el("span", {}, paintGem(RAIN.gems[index % RAIN.gems.length], RAIN.pixels));
		gem.style.left = `${(100 * index) / RAIN.count}%`;
		gem.style.setProperty("--chance", String(Math.random()));
		gem.style.setProperty("--spin", String(Math.random() - 0.5));
		return gem;
	});
	return el("div", { className: "show-rain", ariaHidden: "true" }, ...gems);
}
