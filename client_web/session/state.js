// All that a client knows, as a pure function of the messages so far.
//
// Most messages of a room do not name it. To keep those of the last room from being taken for the
// next one's, a fence is sent before each entrance. The server answers in order, so whatever comes
// before the fence's answer is late.
//
// An act, such as resigning, is asked from within a room. It needs no fence and no `leave`, even if
// it leads to another room: every `room` that comes meanwhile is the truth. That is how a player
// goes between the queue and its warm-up without losing their place or missing a pairing.

import { fold, isDue, isQueued } from "./room.js";

/** The requests whose refusals have nothing to do with a room. */
const ROOMLESS = ["rooms", "online", "profile", "progress", "report", "forget", "ping"];
/** The messages that belong to a room, though they have no version. */
const OF_A_ROOM = ["left", "presence", "hint", "emote", "steered"];
const OUTSIDE = {
	entrance: null,
	room: null,
	synced: false,
	away: [false, false],
	whereabouts: null,
	watching: 0,
	kept: null,
	hitch: null,
	unseated: false,
	turnedAway: null,
};

/** @type {State} */
export const INITIAL = {
	...OUTSIDE,
	link: "connecting",
	barred: null,
	welcome: null,
	crowd: null,
	listings: null,
	profile: null,
	progress: null,
	place: null,
	fences: 0,
	outbox: [],
};

/** The state after `message`. Its `outbox` is what has to be sent because of it.
 * @param {State} state @param {Message} message @returns {State} */
export function reduce(state, message) {
	const changed = isLate(state, message) ? {} : changes(state, message);
	const outbox = (changed.link ?? state.link) === "online" ? (changed.outbox ?? []) : [];
	const fences = (changed.fences ?? state.fences) + Number(outbox.includes(FENCE));
	const next = { ...state, ...changed, outbox, fences, place: placeAfter(state, message) };
	return { ...next, kept: stillDue(next.kept, next.room) };
}

/** Whether `message` belongs to a room, or to a try at entering one, that is no longer wanted.
 * @param {State} state @param {Message} message */
export function isLate({ entrance, synced, fences, room, place }, message) {
	const { type } = message;
	const refusal = type === "error" && !ROOMLESS.includes(message.re ?? "") && !isOfEvent(message);
	if (!(refusal || "v" in message || OF_A_ROOM.includes(type))) return false;
	if (!entrance || fences) return true;
	if (synced || refusal) return false;
	// Until the server has moved this connection, the room that it was in goes on talking.
	// But a series may lead to any room, that one included.
	const elsewhere = type === "room" && !("latest" in entrance) && !leadsTo(entrance, message);
	if (type === "room") return message.room === place && elsewhere;
	return !(type === "left" && room);
}

/** Whether the refused request was about an event. @param {Refusal} refusal */
export const isOfEvent = ({ re }) => /_event$|_player$|^sit_out$/.test(re ?? "");

/** Whether the player has a seat in a match that is being played against a clock, and counts.
 * @param {State} state */
export const isRacing = ({ room }) =>
	room?.phase === "playing" && room.seat !== null && !room.warm_up && room.settings.seconds !== 0;

/** @type {Fence} */
const FENCE = { type: "fence" };
/** @type {Client.Leave} */
const LEAVE = { type: "leave" };

/** @param {State} state @param {Message} message @returns {Partial<State>} */
function changes(state, message) {
	const { entrance, room } = state;
	switch (message.type) {
		case "welcome":
			return { link: "online", barred: null, welcome: message, ...askAgain(state) };
		case "dropped":
			return { link: message.planned ? "connecting" : "lost", barred: message.refusal, fences: 0 };
		case "fence":
			return message.label ? {} : { fences: state.fences - 1 };
		case "rooms":
			return { listings: message.rooms };
		case "online":
			return { crowd: message.players };
		case "profile":
			return { profile: message };
		case "progress":
			return { progress: message };
		case "enter":
			return entering(state, message.entrance);
		case "act": {
			const { request } = message;
			const twice = JSON.stringify(request) === JSON.stringify(state.kept);
			return { kept: request, outbox: state.synced && !twice ? [request] : [] };
		}
		case "exit":
			return { ...OUTSIDE, outbox: entrance ? [LEAVE] : [] };
		case "room":
			return arriving(state, message);
		case "left": {
			if (room && isQueued(room)) return { ...OUTSIDE, turnedAway: unqueued(room) };
			// Only asking to watch tells a freed seat from a deleted room.
			/** @type {Entrance} */
			const watch = { type: "watch", room: room?.room ?? "" };
			return { entrance: watch, synced: false, unseated: true, outbox: [FENCE, watch] };
		}
		case "presence": {
			// Between a match and its rematch, a player who is not in this room may be in the other.
			const between = room?.result || message.rematch;
			const away = message.online.map((on, seat) => !on && !between && !!room?.players[seat]);
			return { away, whereabouts: message.rematch ?? null, watching: message.watching };
		}
		case "error":
			return refused(state, message);
		default: {
			if (!room || !("v" in message)) return {};
			const next = fold(room, message);
			if (!next) return askAgain(state);
			if (message.type !== "rematch") return { room: next };
			// Presence tells of the offer's maker a moment later.
			const whereabouts = state.whereabouts?.slice() ?? ["deciding", "deciding"];
			whereabouts[message.seat] = "waiting";
			return { room: next, whereabouts };
		}
	}
}

/** @param {Act | null} act @param {Room | null} room */
const stillDue = (act, room) => (act && room && isDue(act, room) ? act : null);

/** @param {Room} room @returns {TurnedAway} */
const unqueued = (room) => ({ cause: "unqueued", mode: room.settings.mode });

/** The room in which the server has this connection. @param {State} state @param {Message} message */
function placeAfter({ place }, message) {
	if (message.type === "room") return message.room;
	return message.type === "left" || message.type === "dropped" ? null : place;
}

/** Asks for the whole room, after a new connection or a missed event. @param {State} state */
const askAgain = ({ entrance }) => ({ synced: false, outbox: entrance ? [entrance] : [] });

/** Whether `room` can be the answer to `entrance`. @param {Entrance} entrance @param {Room} room */
function leadsTo(entrance, room) {
	if (entrance.type === "create") return false;
	if (entrance.type === "queue") return room.quick;
	return entrance.room.toUpperCase().replace(/[^A-Z\d]/g, "") === room.room;
}

/** @param {State} state @param {Entrance} entrance */
function entering(state, entrance) {
	const staying =
		state.room && entrance.type === state.entrance?.type && leadsTo(entrance, state.room);
	// Saying `leave` in a running match would keep a later `queue` from leading back to it.
	const leaving = state.entrance && !staying && !isRacing(state);
	return { ...OUTSIDE, entrance, outbox: [...(leaving ? [LEAVE] : []), FENCE, entrance] };
}

/** @param {State} state @param {Room} room @returns {Partial<State>} */
function arriving(state, room) {
	if (state.unseated) {
		return { ...OUTSIDE, turnedAway: { cause: "unseated", room: room.room }, outbox: [LEAVE] };
	}
	/** @type {Entrance} */
	const entrance = { type: room.seat === null ? "watch" : "join", room: room.room };
	const arrived = { entrance, room, synced: true, hitch: null };
	const before = state.room;
	if (room.room !== before?.room) {
		const whereabouts = before && room.previous === before.room ? state.whereabouts : null;
		return { ...OUTSIDE, ...arrived, whereabouts };
	}
	// Whoever has just sat down or got ready is here, though presence has yet to say so.
	const away = room.players.map((now, seat) => {
		const was = before.players[seat];
		return state.away[seat] && now?.player === was?.player && !(now?.ready && !was?.ready);
	});
	const again = !state.synced && stillDue(state.kept, room);
	return { ...arrived, away, outbox: again ? [again] : [] };
}

/** @param {State} state @param {Refusal} refusal @returns {Partial<State>} */
function refused({ entrance, synced, room, place, kept }, refusal) {
	if (refusal.re === kept?.type) return { kept: null };
	if (synced || refusal.re !== entrance?.type) return {};
	// After `unavailable` the request may yet take effect, and then a `room` follows.
	if (refusal.code === "unavailable") return { hitch: refusal };
	/** @type {TurnedAway} */
	let turnedAway = { cause: "refused", refusal, entrance };
	if (room && isQueued(room)) turnedAway = unqueued(room);
	else if (room && refusal.code === "no_such_room") turnedAway = { cause: "deleted" };
	return { ...OUTSIDE, turnedAway, outbox: place ? [LEAVE] : [] };
}
