// Makes what lasts for the whole visit: the identity, the session and the router.

import { startRouter } from "./router.js";
import { claimIdentity } from "./session/identity.js";
import { createSession } from "./session/session.js";
// It listens for the first gesture, which is usually made before a screen with sound has loaded.
import "./ui/sound.js";
import { followTheme } from "./ui/preferences.js";

/** @param {Loader} loader */
export async function start(loader) {
	followTheme();
	const identity = await claimIdentity();
	const address = new URL("ws", location.href);
	address.protocol = address.protocol.replace("http", "ws");
	startRouter(loader, identity, createSession(address.href, identity));
}
