// What a fight adds to a race: it times each attack, parry, landing and knockout, and shows them.

import { t } from "../../lang/text.js";
import { seatOrder } from "../../session/room.js";
import { place } from "../../ui/art/gems.js";
import { paintSlab, paintStone } from "../../ui/art/stone.js";
import { el } from "../../ui/dom.js";
import { playSound } from "../../ui/sound.js";
import { IMPACT, SWAP_MS } from "../board/animate.js";
import { calm, LATE_MS } from "../board/view.js";
import { createCorner } from "./corner.js";
import { createSky } from "./sky.js";

const SPRITE_PIXELS = 96;
const FLIGHT_MS = 430;
const PARRY_MS = 200;
/** The last of a volley leaves this long after the first. */
const VOLLEY_MS = 160;
/** How long a knockout has the screen to itself, before the result. */
const KNOCKOUT_MS = 1400;

/** @param {Room} room @param {SideView[]} sides @param {HTMLElement} race @param {Clock} clock */
export function createFight(room, sides, race, clock) {
	const { settings } = room;
	const sprite = (settings.garbage ? paintSlab : paintStone)(SPRITE_PIXELS);
	const sky = createSky(sprite, calm);
	const corners = sides.map((side, seat) => createCorner(settings, seat, side, sprite, calm));
	const [near, far] = seatOrder(room).map((seat) => corners[seat].health);
	const sign = el("b", "sign", t("fight.sign"));
	const standing = el("div", { className: "healths", ariaHidden: "true" }, near, sign, far);
	/** @type {Beat[]} */
	let beats = [];
	/** When the last move's blow is seen to fall, and when the knockout that it dealt is. */
	let [blowAt, knockoutAt] = [-Infinity, -Infinity];

	/** @param {number} time @param {() => void} act */
	const schedule = (time, act) => beats.push({ time, act });
	/** Only a player hears a fight. @param {number} seat @param {number} time @param {FightSound} name */
	const sound = (seat, time, name) => seat === room.seat && schedule(time, () => playSound(name));

	/** Where words cover neither the meter nor the board. @param {Element} meter */
	const above = (meter) => sky.spot(meter, 0.5, -0.8);

	/** The middle of what a move cleared first. @param {Moved} moved */
	function origin({ seat, steps: [{ cleared = [] }] }) {
		const spots = cleared.map((cell) => place(cell, settings.width));
		const mean = (/** @type {"x" | "y"} */ axis) =>
			spots.reduce((sum, spot) => sum + spot[axis] + 0.5, 0) / (spots.length || 1);
		return sky.spot(corners[seat].board, mean("x") / settings.width, mean("y") / settings.height);
	}

	/** @param {Moved} moved @param {number} count @param {number} start */
	function parry(moved, count, start) {
		const { queue, meter } = corners[moved.seat];
		const [from, to, hit] = [origin(moved), sky.spot(meter, 0.25, 0.5), start + PARRY_MS];
		queue.release(count, hit, false);
		for (let i = 0; i < count; i++) {
			sky.hurl("parry", from, to, i, start, PARRY_MS);
			sky.scatter(to, i, hit);
		}
		sky.shout("parried", t("fight.parried", { count }), above(meter), hit);
		sound(moved.seat, hit, "parry");
	}

	/** @param {Moved} moved @param {Server.Volley} volley @param {number} start */
	function attack(moved, volley, start) {
		const target = 1 - moved.seat;
		const { queue, meter } = corners[target];
		const [from, to] = [origin(moved), sky.spot(meter, 0.3, 0.5)];
		const leaves = (/** @type {number} */ i) => start + (VOLLEY_MS * i) / volley.count;
		const flight = calm.matches ? 0 : FLIGHT_MS;
		queue.add(volley, (i) => (flight ? leaves(i) + flight : start));
		for (let i = 0; i < volley.count; i++) sky.hurl("missile", from, to, i, leaves(i), flight);
		sky.shout("hit", `+${volley.count}`, above(meter), start + flight);
		sound(moved.seat, start, "hurl");
		sound(target, start + flight, "incoming");
		blowAt = Math.max(blowAt, leaves(volley.count) + flight);
	}

	/** @param {Moved} moved @param {number} count @param {number} start */
	function land({ seat, steps }, count, start) {
		const { queue, jolt } = corners[seat];
		const falls = start + (steps.length - 1) * settings.pace_ms;
		const impact = falls + IMPACT * settings.pace_ms;
		queue.release(count, impact, true);
		schedule(impact, () => jolt(count));
		sound(seat, impact, "thud");
		blowAt = Math.max(blowAt, impact);
	}

	/** @param {Moved} moved */
	function play(moved) {
		const { seat, attack: strength = 0, cancelled = 0, incoming = [0, 0], waiting } = moved;
		// A move that is heard of late is still seen to fly.
		const start = Math.max(moved.t + SWAP_MS, clock() - PARRY_MS / 2);
		blowAt = start;
		if (cancelled) parry(moved, cancelled, start);
		const volley = strength > cancelled && waiting?.[1 - seat].at(-1);
		if (volley) attack(moved, volley, start);
		const landing = corners[seat].queue.length() - incoming[seat];
		if (landing > 0) land(moved, landing, moved.t + SWAP_MS);
	}

	/** Jumps to the room as it is, with no motion. */
	function reset() {
		[beats, blowAt, knockoutAt] = [[], -Infinity, -Infinity];
		sky.clear();
		for (const [seat, { queue }] of corners.entries()) queue.reset(room.waiting?.[seat] ?? []);
	}

	/** The seat that has been knocked out, if any. */
	function loser() {
		const { result } = room;
		return result?.reason === "knockout" && result.winner !== null ? 1 - result.winner : null;
	}

	/** @param {number} seat */
	function knockOut(seat) {
		knockoutAt = Math.max(blowAt, clock());
		schedule(knockoutAt, () => {
			corners[seat].jolt(Infinity);
			playSound("knockout");
		});
		const lost = seat === room.seat;
		schedule(knockoutAt + KNOCKOUT_MS, () => playSound(lost ? "lose" : "win"));
	}

	reset();
	return {
		standing,
		sky: sky.element,

		/** @param {Room} next the room after `message` @param {Message} message */
		update(next, message) {
			room = next;
			const seat = loser();
			if (message.type === "room") reset();
			else if (message.type === "moved") play(message);
			else if (message.type === "ended" && seat !== null) knockOut(seat);
		},

		/** @param {number} now @returns {Rest} */
		draw(now) {
			for (const { time, act } of beats) if (time <= now && now < time + LATE_MS) act();
			beats = beats.filter(({ time }) => now < time);
			race.classList.toggle("finishing", now < knockoutAt + KNOCKOUT_MS);
			const down = now >= knockoutAt ? loser() : null;
			return Math.min(
				sky.draw(now),
				...corners.map((corner, seat) => corner.draw(room, now, seat === down)),
				...beats.map(({ time }) => time - now),
			);
		},
	};
}
