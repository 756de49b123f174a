// A stored match as a feed of messages, on a clock that can pause, hurry and jump.

import { fold } from "../../session/room.js";

/** How long a move's effects outlast its steps. */
const AFTERGLOW_MS = 700;
const LONGEST_FRAME_MS = 250;

/** @param {[Room, ...RoomEvent[]]} messages @param {Feed} feed */
export function createPlayback([first, ...events], feed) {
	const moves = events.filter((event) => event.type === "moved");
	const rooms = [first];
	for (const event of events) rooms.push(fold(rooms[rooms.length - 1], event) ?? first);
	const timeUp = rooms.at(-1)?.result?.reason === "time";
	const rest = moves.reduce((t, move) => Math.max(t, move.ready_t), 0) + AFTERGLOW_MS;
	const length = timeUp ? first.settings.seconds * 1000 : rest;
	/** @param {number} count */
	const timeOf = (count) => (count > moves.length ? length : (moves[count - 1]?.t ?? 0));

	/** `shown` counts events. While `stepping`, one move is played out and no other. */
	const state = { time: 0, shown: 0, speed: 1, playing: true, stepping: false, jumps: 0 };

	/** @param {number} shown @param {number} [time] */
	function jump(shown, time = timeOf(shown)) {
		Object.assign(state, { shown, time, stepping: false, jumps: state.jumps + 1 });
		feed(rooms[shown], rooms[shown]);
	}

	function showNext() {
		const event = events[state.shown++];
		feed(rooms[state.shown], event);
	}

	return {
		state,
		rooms,
		moves,
		length,
		jump,
		/** Pauses just before a move. @param {number} index */
		stopAt(index) {
			state.playing = false;
			jump(index, timeOf(index + 1));
		},
		/** @param {number} time */
		seek: (time) => jump(events.filter((_, i) => timeOf(i + 1) <= time).length, time),
		toggle() {
			if (state.shown === events.length) jump(0);
			state.playing = !state.playing;
			state.stepping = false;
		},
		/** @param {1 | -1} direction */
		step(direction) {
			const goal = Math.min(events.length, Math.max(0, state.shown + direction));
			state.playing = false;
			if (direction < 0 || goal > moves.length) return jump(goal);
			jump(goal - 1, timeOf(goal));
			state.stepping = true;
			showNext();
		},
		/** @param {number} elapsed real milliseconds */
		advance(elapsed) {
			if (!state.playing && !state.stepping) return;
			state.time += Math.min(elapsed, LONGEST_FRAME_MS) * state.speed;
			if (state.stepping) {
				if (state.time > moves[state.shown - 1].ready_t + AFTERGLOW_MS) jump(state.shown);
				return;
			}
			while (state.shown < moves.length && timeOf(state.shown + 1) <= state.time) showNext();
			if (state.time < length) return;
			state.playing = false;
			jump(events.length);
		},
	};
}
