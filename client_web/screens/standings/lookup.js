// Finds out who a token belongs to, over a short connection of its own.

import { createSession } from "../../session/session.js";

const PATIENCE_MS = 10_000;

/** Null if the server does not say in time. @param {Profile} profile @returns {Promise<Known | null>} */
export function lookUp(profile) {
	const address = new URL("ws", location.href).href.replace("http", "ws");
	const session = createSession(address, { profile, remember() {} });
	return new Promise((resolve) => {
		const timer = setTimeout(finish, PATIENCE_MS, null);

		/** @param {Known | null} known */
		function finish(known) {
			clearTimeout(timer);
			// The socket may be in the midst of a message, and would set its timers again.
			queueMicrotask(session.close);
			resolve(known);
		}

		session.subscribe(({ welcome }, message) => {
			if (message.type === "welcome") session.send({ type: "profile" });
			else if (message.type === "error") finish(null);
			else if (message.type === "profile" && welcome) {
				finish({ player: welcome.player, name: welcome.name, record: message });
			}
		});
	});
}
