// A room's boards with their scores and the clock. It needs messages and a time, not a connection.

import { formatNumber, t } from "../lang/text.js";
import { isFight, leader, seatOrder } from "../session/room.js";
import { el, setText } from "../ui/dom.js";
import { calm } from "./board/view.js";
import { createFight } from "./fight/view.js";
import { createSide } from "./side.js";
import { createMoveCount } from "./solo/moves.js";
import { createStars } from "./solo/stars.js";
import { sharesOf } from "./track.js";
import { goal, isScarce, seriesScore } from "./wording.js";

const GO_MS = 600;
const THROB_MS = 400;
/** How long a level's last board has the screen to itself, before the result. */
const FINISH_MS = 900;
const BY_A_MOVE = ["goal", "target", "over"];
export const LAST_SECONDS = 10;

/** @param {Room} room one that has started @param {Clock} clock
 * @param {() => void} [wake] is called when a change needs a `draw` */
export function createRace(room, clock, wake = () => {}) {
	const { settings, solo = false } = room;
	const sides = (solo ? [0] : [0, 1]).map((seat) => createSide(room, seat, clock, wake));
	const time = el("div", { className: "time", role: "timer", hidden: !settings.seconds });
	const countdown = el("div", "countdown");
	const [near, far] = seatOrder(room).map((seat) => sides[seat]);
	near.element.classList.add("near");
	far?.element.classList.add("far");
	const track = el("div", "track", far?.lane, near.lane);
	track.hidden = solo && !settings.target;
	const series = seriesScore(room) && el("div", "series");
	const toBeat = room.players.find((player) => player?.run)?.run?.score ?? null;
	const challenge =
		toBeat !== null &&
		!settings.goals &&
		el("div", "to-beat", `${t("race.beat")} `, el("strong", {}, formatNumber(toBeat)));
	const aim =
		(settings.target > 0 || !(challenge || solo)) &&
		el("div", "muted", settings.goals ? t("goals.race") : goal(settings));
	const moves = solo ? createMoveCount(settings) : null;
	const stars = room.journey ? createStars() : null;
	const facts = [time, moves?.element, stars?.element, aim, challenge, series, countdown];
	const middle = el("div", "clock night", ...facts);
	const beside = solo ? near.goals?.element : far.element;
	const element = el("div", solo ? "race solo" : "race", track, near.element, middle, beside);
	element.style.setProperty("--goal-count", String(near.goals?.count ?? 0));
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
	/** @type {Pair | undefined} */
	let starLimits;
	let finishedAt = -Infinity;

	/** @param {number} now @returns {Rest} */
	function drawClock(now) {
		if (!settings.seconds) return Infinity;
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

	/** Keeps the result back until a level's last move has been seen.
	 * @param {number} now @returns {Rest} */
	function drawFinish(now) {
		element.classList.toggle("finishing", now < finishedAt);
		return now < finishedAt ? finishedAt - now : Infinity;
	}

	/** @param {Player} player @param {Message} message */
	function updateAlone(player, message) {
		moves?.update(player, message.type === "moved");
		element.classList.toggle("scarce", !room.result && isScarce(settings, player));
		if (starLimits) stars?.update(room, starLimits);
	}

	return {
		element,
		sides,

		/** Lights the stars of a level of the journey.
		 * @param {Pair} [limits] the most moves for two stars, and for three */
		showStars(limits) {
			starLimits = limits;
			if (limits) stars?.update(room, limits);
		},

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
			const players = /** @type {Player[]} */ (room.players);
			if (message.type === "moved") sides[message.seat].play(message, players[message.seat]);
			fight?.update(room, message);
			if (series) setText(series, seriesScore(room));
			const best = Math.max(...room.players.map((player) => player?.score ?? 0));
			if (challenge) challenge.classList.toggle("beaten", best > toBeat);
			const shares = sharesOf(room);
			for (const [seat, side] of sides.entries()) {
				if (message.type === "room") side.show(players[seat]);
				side.update(players[seat], shares[seat], seat === leader(room));
			}
			if (solo) updateAlone(players[0], message);
			if (message.type === "room") finishedAt = -Infinity;
			else if (
				message.type === "ended" &&
				(solo || settings.goals) &&
				BY_A_MOVE.includes(message.reason)
			) {
				finishedAt = Math.max(clock(), ...sides.map(({ board }) => board.restsAt())) + FINISH_MS;
			}
		},

		/** Its answer is in the time of `clock`, and holds while that runs. @returns {Rest} */
		draw() {
			const now = clock();
			const boards = sides.map(({ board }) => board.draw());
			const goals = sides.map((side) => side.goals?.draw(now) ?? Infinity);
			return Math.min(drawClock(now), ...boards, ...goals, fight?.draw(now) ?? drawFinish(now));
		},

		stop() {
			for (const { board } of sides) board.stop();
		},
	};
}
