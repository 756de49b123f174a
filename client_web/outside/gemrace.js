// The page's session, for other sites and for Node. The server gives it as one file, /gemrace.mjs.

import { createSession } from "../session/session.js";

/**
 * Connects to a gemrace server, and does so again whenever the link drops.
 * @param {string | URL} server the address of its page
 * @param {{name?: string, token?: string, jwt?: string | (() => string)}} [player]
 * @returns {Session}
 */
export function connect(server, { name, token, jwt } = {}) {
	const address = new URL(server);
	if (!/^https?:$/.test(address.protocol)) {
		throw new TypeError(`The server's address must start with http or https: ${server}`);
	}
	const socket = `${address.origin.replace("http", "ws")}${address.pathname.replace(/\/?$/, "/ws")}`;
	const profile = { name, token };
	const remember = (/** @type {Profile} */ changes) => Object.assign(profile, changes);
	return createSession(socket, { profile, remember }, typeof jwt === "function" ? jwt : () => jwt);
}
