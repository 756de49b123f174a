// Makes what lasts for the whole visit: the identity, the session and the router.

import { startRouter } from "./router.js";
import { claimIdentity } from "./session/identity.js";
import { claimLogin } from "./session/login.js";
import { createSession } from "./session/session.js";
import { joinTabs } from "./session/tabs.js";
import { followSite } from "./site.js";
import { markGuest, offerSecondPlayer } from "./ui/player/guest.js";
// It listens for the first gesture, which is usually made before a screen with sound has loaded.
import "./ui/audio.js";
import { followTheme } from "./ui/preferences.js";

/** @param {Loader} loader */
export async function start(loader) {
	followTheme();
	const login = claimLogin();
	const identity = await claimIdentity();
	const address = new URL("ws", location.href).href.replace("http", "ws");
	const session = createSession(address, identity, login);
	followSite(loader, identity, session);
	joinTabs(session);
	if (!login()) offerSecondPlayer(identity, session);
	if (identity.guest) markGuest(identity, session);
	else followOtherTabs(identity, session);
	startRouter(loader, identity, session);
}

/** Takes up a name or a player that another tab has given the browser, once no match is at stake.
 * @param {Identity} identity @param {Session} session */
function followOtherTabs(identity, session) {
	const followed = new AbortController();

	function follow() {
		if (identity.usual().token === identity.profile.token) return;
		const { entrance, room } = session.state;
		const seated = !!entrance && entrance.type !== "watch";
		if (seated && room?.phase !== "waiting") return;
		followed.abort();
		// The seat of the player who was replaced would wait for nobody.
		if (seated) session.leave();
		// This lets the router, and the `leave`, finish first.
		setTimeout(() => {
			session.close();
			identity.becomeUsual(seated ? "#" : undefined);
		});
	}

	identity.subscribe(() => {
		if (identity.usual().token !== identity.profile.token) identity.keepAsGuest();
		follow();
	}, followed.signal);
	session.subscribe(follow, followed.signal);
	addEventListener("focus", () => session.state.entrance || session.updateName());
}
