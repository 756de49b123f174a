// A stored match as a feed of messages, on a clock that can pause, hurry and jump.

import { fold } from "../../session/room.js";

/** How long a move's effects outlast its steps. */
const AFTERGLOW_MS = 700;
const LONGEST_FRAME_MS = 250;
const SPEEDS = [1, 2, 4, 8, 0.5];
const LONGEST_PAUSE_MS = 2000;

/** With no clock, a player may think for hours. @param {RoomEvent[]} events @returns {RoomEvent[]} */
function withoutLongPauses(events) {
	let [ready, cut] = [0, 0];
	return events.map((event) => {
		if (event.type !== "moved") return event;
		cut += Math.max(0, event.t - ready - LONGEST_PAUSE_MS);
		ready = event.ready_t;
		return { ...event, t: event.t - cut, ready_t: event.ready_t - cut };
	});
}

/** @param {Messages} messages @param {Feed} feed
 * @param {() => void} changed called after anything but the passing of time */
export function createPlayback([first, ...stored], feed, changed) {
	const events = first.settings.seconds ? stored : withoutLongPauses(stored);
	const moves = events.filter((event) => event.type === "moved");
	const rooms = [first];
	for (const event of events) rooms.push(fold(rooms[rooms.length - 1], event) ?? first);
	const last = rooms[events.length];
	const rest = moves.reduce((t, move) => Math.max(t, move.ready_t), 0) + AFTERGLOW_MS;
	const length = (last.result?.reason === "time" && first.settings.seconds * 1000) || rest;
	/** @param {number} count */
	const timeOf = (count) => (count > moves.length ? length : (moves[count - 1]?.t ?? 0));

	/** `shown` counts events. While `stepping`, one move is played out and no other.
	 * Steps go through the moves of `seat`. */
	const state = { time: 0, shown: 0, seat: 0, speed: 1, playing: false, stepping: false };

	/** The index of the seat's next move, or -1. */
	const upcoming = () => moves.findIndex(({ seat }, i) => i >= state.shown && seat === state.seat);

	/** @param {number} shown @param {number} time */
	function jump(shown, time) {
		Object.assign(state, { shown, time, stepping: false });
		feed(rooms[shown], rooms[shown]);
		changed();
	}

	function showNext() {
		const event = events[state.shown++];
		feed(rooms[state.shown], event);
	}

	/** Pauses just before a move, or at the end for -1. @param {number} index */
	function stopAt(index) {
		state.playing = false;
		if (index < 0) jump(events.length, length);
		else jump(index, moves[index].t);
	}

	return {
		state,
		rooms,
		last,
		moves,
		length,
		upcoming,
		stopAt,
		/** @param {number} seat */
		follow(seat) {
			state.seat = seat;
			jump(state.shown, state.time);
		},
		/** @param {number} time */
		seek(time) {
			// The slider's last value may be rounded down.
			if (time > length - 1) stopAt(-1);
			else jump(time && moves.filter(({ t }) => t <= time).length, time);
		},
		/** A pause settles the boards, so that a move is never judged on falling gems. */
		toggle() {
			state.playing = !state.playing;
			if (state.time >= length) jump(0, 0);
			else jump(state.shown, state.time);
		},
		hurry() {
			state.speed = SPEEDS[(SPEEDS.indexOf(state.speed) + 1) % SPEEDS.length];
			changed();
		},
		stepBack() {
			const seats = moves.slice(0, state.shown).map(({ seat }) => seat);
			const earlier = seats.lastIndexOf(state.seat);
			stopAt(earlier < 0 ? upcoming() : earlier);
		},
		step() {
			const index = upcoming();
			stopAt(index);
			if (index < 0) return;
			state.stepping = true;
			showNext();
		},
		/** @param {number} elapsed real milliseconds */
		advance(elapsed) {
			if (!state.playing && !state.stepping) return;
			state.time += Math.min(elapsed, LONGEST_FRAME_MS) * state.speed;
			if (state.stepping) {
				if (state.time > moves[state.shown - 1].ready_t + AFTERGLOW_MS) stopAt(upcoming());
				return;
			}
			while (state.shown < moves.length && timeOf(state.shown + 1) <= state.time) showNext();
			if (state.time >= length) stopAt(-1);
		},
	};
}
