// What a client knows of the event that it follows, as a pure function of the messages so far.
//
// An `event` does not say which request it answers, so fences do. One goes before a change of event,
// and all that comes before its answer is late. One goes after each command, as its receipt.

import { isOfEvent } from "./state.js";

/** @type {Fence} */
const DOOR = { type: "fence", label: "door" };
/** @type {Fence} */
const RECEIPT = { type: "fence", label: "receipt" };
/** @type {Client.LeaveEvent} */
const LEAVE = { type: "leave_event" };
const NEWS = ["event", "standings", "scores", "left_event"];
const NOTHING_HEARD = { event: null, standings: null, scores: null };
const OUTSIDE = {
	...NOTHING_HEARD,
	code: null,
	plan: null,
	playing: false,
	watching: false,
	synced: false,
	commands: [],
	commanding: false,
	hitch: null,
	refusal: null,
	declined: null,
};

/** @type {PartyState} */
export const NO_PARTY = {
	...OUTSIDE,
	online: false,
	hidden: false,
	place: null,
	doors: 0,
	outbox: [],
};

/** The state after `message`, which is the same object if the message is no matter of events.
 * Its `outbox` is what has to be sent.
 * @param {PartyState} state @param {Message | PartyWish} message @returns {PartyState} */
export function reduceParty(state, message) {
	const changed = changes(state, message);
	if (!changed) return state;
	const next = { ...state, outbox: [], ...changed };
	if (!next.online) return { ...next, outbox: [] };
	const doors = next.doors + Number(next.outbox.includes(DOOR));
	const [command] = next.commands;
	if (!command || !next.synced || next.commanding || next.hitch) return { ...next, doors };
	return { ...next, doors, commanding: true, outbox: [...next.outbox, command, RECEIPT] };
}

/** @param {PartyState} state @param {Message | PartyWish} message
 * @returns {Partial<PartyState> | null} */
function changes(state, message) {
	const late = state.doors > 0 || !(state.code || state.plan);
	if (late && message.type === "event") return { place: message.event };
	if (late && (NEWS.includes(message.type) || message.type === "error")) return null;
	switch (message.type) {
		case "welcome":
			return { online: true, outbox: entrances(state) };
		case "dropped":
			return { online: false, synced: false, commanding: false, hitch: null, doors: 0 };
		case "sight": {
			const { hidden } = message;
			const returning = !hidden && state.playing && !state.synced;
			return { hidden, outbox: returning ? entrances({ ...state, hidden }) : [] };
		}
		case "retry":
			return { hitch: null, outbox: state.synced ? [] : entrances(state) };
		case "fence":
			return fenced(state, message);
		case "follow":
			return following(state, message.entrance);
		case "command":
			return state.code ? { commands: [...state.commands, message.request], declined: null } : null;
		case "unwatch":
			return state.playing ? { watching: false } : leaving(state);
		case "unfollow":
			return leaving(state);
		case "event":
			return arriving(state, message);
		case "standings":
		case "scores":
			return message.event === state.code ? { [message.type]: message } : null;
		case "left_event":
			return message.event === state.code ? { ...OUTSIDE, refusal: deletion() } : null;
		case "error":
			return isOfEvent(message) ? refused(state, message) : null;
		default:
			return null;
	}
}

/** The requests that lead to the event. Joining says "I am here", so a hidden page puts it off.
 * @param {PartyState} state @returns {EventEntrance[]} */
function entrances({ code: event, plan, playing, watching, hidden }) {
	if (!event) return plan ? [plan] : [];
	/** @type {EventEntrance[]} */
	const requests = watching ? [{ type: "watch_event", event }] : [];
	return playing && !hidden ? [...requests, { type: "join_event", event }] : requests;
}

/** @param {PartyState} state @param {EventEntrance} entrance @returns {Partial<PartyState>} */
function following(state, entrance) {
	const role = entrance.type === "join_event" ? { playing: true } : { watching: true };
	if ("event" in entrance && entrance.event === state.code) {
		return { ...role, refusal: null, outbox: [entrance] };
	}
	const wanted = "event" in entrance ? { code: entrance.event } : { plan: entrance };
	const { outbox } = leaving(state);
	return { ...OUTSIDE, ...role, ...wanted, outbox: [...outbox, DOOR, entrance] };
}

/** @param {PartyState} state */
const leaving = ({ code, plan }) => ({ ...OUTSIDE, outbox: code || plan ? [LEAVE] : [] });

/** @param {PartyState} state @param {Fence} fence @returns {Partial<PartyState> | null} */
function fenced({ doors, commands, commanding }, { label }) {
	if (label === DOOR.label) return { doors: doors - 1 };
	if (label !== RECEIPT.label || doors || !commanding) return null;
	return { commanding: false, commands: commands.slice(1) };
}

/** @param {PartyState} state @param {Server.Event} event @returns {Partial<PartyState> | null} */
function arriving(state, event) {
	const code = event.event;
	const arrived = { event, code, place: code, plan: null, synced: true };
	if (code === state.code) return arrived;
	if (state.plan) return code === state.place ? null : arrived;
	if (state.commands[0]?.type !== "repeat_event") return null;
	/** @type {EventEntrance[]} */
	const outbox = state.playing ? [{ type: "join_event", event: code }] : [];
	return { ...NOTHING_HEARD, ...arrived, watching: true, outbox };
}

/** @param {PartyState} state @param {Refusal} refusal @returns {Partial<PartyState> | null} */
function refused(state, refusal) {
	const { re, code } = refusal;
	const passing = code === "unavailable";
	if (re === state.commands[0]?.type) {
		return passing ? { hitch: refusal, commanding: false } : { declined: refusal };
	}
	// To ask again could open a second event, so that is left to the host.
	if (re === "create_event") return { ...OUTSIDE, refusal };
	if (re !== "join_event" && re !== "watch_event") return null;
	if (passing) return { hitch: refusal, synced: false };
	if (re === "join_event" && state.watching) return { playing: false, refusal };
	if (re === "watch_event" && state.playing) return { watching: false, refusal };
	return { ...leaving(state), refusal };
}

/** @returns {Refusal} */
const deletion = () => ({
	type: "error",
	code: "no_such_event",
	message: "This event has been deleted.",
	re: null,
});
