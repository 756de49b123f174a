// Joins the one socket to the state, and tells whoever listens of each message.

import { connect } from "./socket.js";
import { INITIAL, isLate, reduce } from "./state.js";

/** @param {string} address the websocket's
 * @param {Pick<Identity, "profile" | "remember">} identity
 * @param {() => string | undefined} [login] asked for on each connection @returns {Session} */
export function createSession(address, identity, login) {
	let state = INITIAL;
	let greetedAs = "";
	/** @type {Set<Listener>} */
	const listeners = new Set();
	/** A message that a listener causes waits here, so that all listeners see the same order.
	 * @type {Message[]} */
	const waiting = [];
	let telling = false;
	const socket = connect(address, greeting, dispatch);

	function greeting() {
		greetedAs = identity.profile.name ?? "";
		return { name: greetedAs, token: identity.profile.token, jwt: login?.(), presence: true };
	}

	/** @param {Message} message */
	function dispatch(message) {
		waiting.push(message);
		if (telling) return;
		telling = true;
		try {
			for (let next = waiting.shift(); next; next = waiting.shift()) apply(next);
		} finally {
			telling = false;
		}
	}

	/** @param {Message} message */
	function apply(message) {
		const late = isLate(state, message);
		state = reduce(state, message);
		if (message.type === "welcome") identity.remember({ token: message.token });
		for (const request of state.outbox) socket.send(request);
		if (!late) for (const listener of listeners) listener(state, message);
	}

	function updateName() {
		if (greetedAs !== (identity.profile.name ?? "")) socket.greetAgain();
	}

	return {
		get state() {
			return state;
		},
		subscribe(listener, signal) {
			listeners.add(listener);
			signal?.addEventListener("abort", () => listeners.delete(listener));
		},
		enter(entrance) {
			updateName();
			dispatch({ type: "enter", entrance });
		},
		act: (request) => dispatch({ type: "act", request }),
		leave: () => dispatch({ type: "exit" }),
		updateName,
		online: () => state.link === "online",
		send: socket.send,
		trip: socket.trip,
		now: socket.now,
		close: socket.close,
	};
}
