// Two boards with their scores and the clock. It needs only messages and a time, not a connection.

import { formatNumber, t } from "../lang/text.js";
import { isFight, leader, seatOrder } from "../session/room.js";
import { el, setText } from "../ui/dom.js";
import { calm } from "./board/view.js";
import { createFight } from "./fight/view.js";
import { createSide } from "./side.js";
import { goal, seriesScore } from "./wording.js";

const GO_MS = 600;
const THROB_MS = 400;
export const LAST_SECONDS = 10;

/** @param {Room} room one that has started @param {Clock} clock
 * @param {() => void} [wake] is called when a change needs a `draw` */
export function createRace(room, clock, wake = () => {}) {
	const { settings } = room;
	const sides = room.players.map((_, seat) => createSide(room, seat, clock, wake));
	const time = el("div", { className: "time", role: "timer" });
	const countdown = el("div", "countdown");
	const [near, far] = seatOrder(room).map((seat) => sides[seat]);
	near.element.classList.add("near");
	far.element.classList.add("far");
	const track = el("div", "track", far.lane, near.lane);
	const series = seriesScore(room) && el("div", "series");
	const toBeat = room.players.find((player) => player?.run)?.run?.score ?? null;
	const challenge =
		toBeat !== null &&
		el("div", "to-beat", `${t("race.beat")} `, el("strong", {}, formatNumber(toBeat)));
	const aim = (!challenge || settings.target > 0) && el("div", "muted", goal(settings));
	const middle = el("div", "clock night", time, aim, challenge, series, countdown);
	const element = el("div", "race", track, near.element, middle, far.element);
	const fight = isFight(settings) ? createFight(room, sides, element, clock) : null;
	if (fight) {
		track.replaceWith(fight.standing);
		element.append(fight.sky);
		element.classList.add("fight");
		element.classList.toggle("targeted", settings.target > 0);
	}
	element.classList.toggle("seated", room.seat !== null);
	element.style.setProperty("--ratio", String(settings.width / settings.height));
	/** @type {Room | undefined} */
	let shown;

	/** @param {number} now @returns {Rest} */
	function drawClock(now) {
		const running = room.phase === "playing";
		const left = Math.max(0, Math.ceil(settings.seconds - Math.max(0, now) / 1000));
		const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
		const urgent = running && now >= 0 && left <= LAST_SECONDS;
		if (urgent && minutes !== time.textContent && !calm.matches) {
			time.animate({ scale: [1.25, 1] }, { duration: THROB_MS, easing: "ease-out" });
		}
		setText(time, running ? minutes : t("race.ended"));
		element.classList.toggle("urgent", urgent);
		const call = now < 0 ? String(Math.ceil(-now / 1000)) : t("race.go");
		setText(countdown, running && now < GO_MS ? call : "");
		if (!running || !left) return Infinity;
		return (now >= 0 && now < GO_MS ? GO_MS : 1000 * Math.floor(now / 1000 + 1)) - now;
	}

	return {
		element,
		sides,

		/** @param {boolean[]} away for each seat */
		showAway(away) {
			for (const [seat, side] of sides.entries()) side.away.hidden = !away[seat];
		},

		/** @param {Room} next the room after `message` @param {Message} message */
		update(next, message) {
			const steered = message.type === "steered" && message.seat !== room.seat;
			if (steered) sides[message.seat].panel?.follow?.(message);
			if (next === shown && message.type !== "room") return;
			shown = room = next;
			wake();
			element.classList.toggle("steered", room.seat !== null && room.phase === "playing");
			if (message.type === "moved") sides[message.seat].board.play(message);
			fight?.update(room, message);
			if (series) setText(series, seriesScore(room));
			// With no target, the finish keeps ahead of the leader.
			const best = Math.max(...room.players.map((player) => player?.score ?? 0));
			if (challenge) challenge.classList.toggle("beaten", best > toBeat);
			const finish = settings.target || best * 1.1 + 500;
			room.players.forEach((player, seat) => {
				if (message.type === "room" && player?.board)
					sides[seat].board.show(player.board, 0, player.ice);
				if (player) sides[seat].update(player, finish, seat === leader(room));
			});
		},

		/** Its answer is in the time of `clock`, and holds while that runs. @returns {Rest} */
		draw() {
			const now = clock();
			const boards = sides.map(({ board }) => board.draw());
			return Math.min(drawClock(now), ...boards, fight?.draw(now) ?? Infinity);
		},

		stop() {
			for (const { board } of sides) board.stop();
		},
	};
}
