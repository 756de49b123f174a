// Follows one event beside the session's room. Only the screens of events load it.

import { NO_PARTY, reduceParty } from "./following.js";

const RETRY_MS = 1000;

/** @type {WeakMap<Session, Party>} */
const parties = new WeakMap();

/** The session's one party, which lasts for the whole visit. @param {Session} session */
export function partyOf(session) {
	const party = parties.get(session) ?? createParty(session);
	parties.set(session, party);
	return party;
}

/** @param {Session} session @returns {Party} */
function createParty(session) {
	let state = { ...NO_PARTY, online: session.online(), hidden: document.hidden };
	let retryTimer = 0;
	let renaming = false;
	const news = new EventTarget();

	/** @param {Message | PartyWish} message */
	function dispatch(message) {
		const before = state;
		state = reduceParty(state, message);
		if (state === before) return;
		for (const request of state.outbox) session.send(request);
		if (state.hitch !== before.hitch) clearTimeout(retryTimer);
		if (state.hitch && state.hitch !== before.hitch) {
			// The jitter keeps a whole room of phones from asking at once.
			retryTimer = setTimeout(dispatch, RETRY_MS * (1 + Math.random()), { type: "retry" });
		}
		if (!renaming) news.dispatchEvent(new Event("change"));
	}

	/** A new name drops the link. Listeners hear of that with the entrance, since one who has just
	 * asked to enter would take the state between the two for having left.
	 * @param {EventEntrance} entrance */
	function follow(entrance) {
		renaming = true;
		session.updateName();
		renaming = false;
		dispatch({ type: "follow", entrance });
	}

	session.subscribe((_, message) => dispatch(message));
	document.addEventListener("visibilitychange", () =>
		dispatch({ type: "sight", hidden: document.hidden }),
	);
	return {
		get state() {
			return state;
		},
		subscribe: (listener, signal) =>
			news.addEventListener("change", () => listener(state), { signal }),
		create: (plan) => follow({ ...plan, type: "create_event" }),
		join: (event) => follow({ type: "join_event", event }),
		watch: (event) => follow({ type: "watch_event", event }),
		command: (request) => dispatch({ type: "command", request }),
		stopWatching: () => dispatch({ type: "unwatch" }),
		leave: () => dispatch({ type: "unfollow" }),
	};
}
