// What flies over a fight, from one board to another. A frame depends only on the time.

import { el } from "../../ui/dom.js";
import { copyOf } from "./meter.js";

const WORD_MS = 900;
const DEBRIS_MS = 450;

/** @param {number} from @param {number} to @param {number} p */
const between = (from, to, p) => from + (to - from) * p;
/** From -1 to 1, and different for neighbours. @param {number} place */
const fan = (place) => Math.sin(2.4 * place + 1);

/** @param {HTMLCanvasElement} sprite @param {MediaQueryList} calm */
export function createSky(sprite, calm) {
	const element = el("div", { className: "sky", ariaHidden: "true" });
	/** @type {Flier[]} */
	let fliers = [];

	/** @param {HTMLElement} body @param {number} start @param {number} length @param {Flier["at"]} at */
	function add(body, start, length, at) {
		body.hidden = true;
		element.append(body);
		fliers.push({ body, start, end: start + length, at });
	}

	/** @param {Flier} flier @param {number} now */
	function pose({ body, start, end, at }, now) {
		body.hidden = now < start;
		if (body.hidden) return;
		const { x, y, scale = 1, turns = 0, alpha = 1 } = at((now - start) / (end - start));
		body.style.transform = `translate(${x}px, ${y}px) rotate(${turns}turn) scale(${scale})`;
		body.style.opacity = String(alpha);
	}

	return {
		element,

		/** A place in the sky, given as shares of a part's width and height.
		 * @param {Element} part @param {number} across @param {number} down @returns {Point} */
		spot(part, across, down) {
			const [box, own] = [part, element].map((each) => each.getBoundingClientRect());
			return { x: box.x - own.x + across * box.width, y: box.y - own.y + down * box.height };
		},

		/** Throws one of a volley, on a curve of its own. @param {"missile" | "parry"} kind
		 * @param {Point} from @param {Point} to @param {number} place
		 * @param {number} start @param {number} length */
		hurl(kind, from, to, place, start, length) {
			if (calm.matches) return;
			const [dx, dy] = [to.x - from.x, to.y - from.y];
			const bow = 0.16 * fan(place);
			add(el("div", kind, kind === "missile" && copyOf(sprite)), start, length, (p) => {
				const [way, high] = [p * (0.4 + 0.6 * p), 4 * p * (1 - p)];
				return {
					x: between(from.x, to.x, way) - high * bow * dy,
					y: between(from.y, to.y, way) + high * (bow * dx - 0.14 * Math.abs(dx)),
					scale: 0.55 + 0.6 * high,
					turns: p * fan(place + 1),
				};
			});
		},

		/** Knocks one out of a meter. @param {Point} from @param {number} place @param {number} start */
		scatter(from, place, start) {
			if (calm.matches) return;
			add(el("div", "debris", copyOf(sprite)), start, DEBRIS_MS, (p) => ({
				x: from.x + 70 * fan(place) * p,
				y: from.y + 130 * p * p - (130 + 40 * fan(place + 2)) * p,
				scale: 0.7 - 0.4 * p,
				turns: p * fan(place),
				alpha: 1 - p * p,
			}));
		},

		/** @param {"hit" | "parried"} kind @param {string} words @param {Point} at @param {number} start */
		shout(kind, words, at, start) {
			add(
				el("div", `shout ${kind}`, words, kind === "hit" && copyOf(sprite)),
				start,
				WORD_MS,
				(p) => {
					if (calm.matches) return at;
					const scale = 1 + 0.6 * Math.max(0, 1 - 7 * p);
					return { x: at.x, y: at.y - 10 * p, scale, alpha: Math.min(1, 5 * (1 - p)) };
				},
			);
		},

		clear() {
			fliers = [];
			element.replaceChildren();
		},

		/** @param {number} now @returns {Rest} */
		draw(now) {
			for (const flier of fliers) {
				if (now < flier.end) pose(flier, now);
				else flier.body.remove();
			}
			fliers = fliers.filter(({ end }) => now < end);
			const rests = fliers.map(({ start, end }) => {
				if (now < start) return start - now;
				return calm.matches ? end - now : 0;
			});
			return Math.min(...rests);
		},
	};
}
