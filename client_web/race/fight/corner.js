// One player's part of a fight: their meter, their bar of health, and the look of their board.

import { t } from "../../lang/text.js";
import { landed, leader } from "../../session/room.js";
import { el } from "../../ui/dom.js";
import { plightOf, unitOf } from "./danger.js";
import { createMeter } from "./meter.js";
import { createQueue } from "./queue.js";

const JOLT_MS = 260;

/** @param {Settings} settings @param {number} seat @param {SideView} side
 * @param {HTMLCanvasElement} sprite @param {MediaQueryList} calm */
export function createCorner(settings, seat, { element, frame, board }, sprite, calm) {
	const queue = createQueue(settings);
	const meter = createMeter(unitOf(settings), sprite);
	const [threatened, safe] = [el("div", "threatened"), el("div", "safe")];
	const health = el("div", "health", threatened, safe, el("b", "peril", t("fight.danger")));
	const stamp = el("div", { className: "stamp", hidden: true }, el("b", {}, t("fight.knockout")));
	frame.prepend(meter.element);
	frame.append(stamp);

	return {
		queue,
		health,
		meter: meter.element,
		board: board.element,

		/** Shakes the board under a weight. @param {number} count */
		jolt(count) {
			if (calm.matches) return;
			const depth = Math.min(9, 2 + count);
			const translate = [0, depth, -depth / 2, depth / 4, 0].map((y) => `0 ${y}px`);
			frame.animate({ translate }, { duration: JOLT_MS, easing: "ease-out" });
		},

		/** @param {Room} room @param {number} now @param {boolean} down @returns {Rest} */
		draw(room, now, down) {
			const { moves, board: text } = /** @type {Player} */ (room.players[seat]);
			const waiting = queue.at(now, moves);
			const seen = Math.max(0, landed(room, seat) - waiting.falling);
			const plight = plightOf(settings, text ?? "", seen, waiting.next + waiting.later);
			meter.show(waiting, plight);
			threatened.style.setProperty("--gone", String(down ? 1 : plight.lost));
			safe.style.setProperty("--gone", String(down ? 1 : plight.threatened));
			for (const part of [element, health]) {
				part.classList.toggle("pressed", plight.level === 1);
				part.classList.toggle("endangered", plight.level === 2);
				part.classList.toggle("knocked-out", down);
			}
			health.classList.toggle("ahead", leader(room) === seat && !down);
			if (stamp.hidden === down) stamp.hidden = !down;
			const burning = waiting.fuse > 0 && !waiting.pieces && !calm.matches;
			return burning ? 0 : waiting.rest;
		},
	};
}
