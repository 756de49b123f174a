// The login that the operator's site hands over as `#login=JWT`, where no log or proxy sees it.
//
// All tabs of the browser share it. An empty one signs the browser out.

import { load, save } from "./storage.js";

const KEY = "gemrace.login";

const stored = () => /** @type {{jwt?: string}} */ (load(KEY)).jwt || undefined;
const fields = () => new URLSearchParams(location.hash.slice(1));

/** Whom a login claims to be. Only the server checks that. @param {string} [jwt] */
function subjectOf(jwt = "") {
	try {
		return JSON.parse(atob(jwt.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).sub;
	} catch {
		return jwt;
	}
}

/** Takes the login out of the address, which players share. Gives a way to read the present one. */
export function claimLogin() {
	let jwt = stored();
	if (fields().has("login")) {
		jwt = fields().get("login")?.trim() || undefined;
		save(KEY, { jwt });
		const rest = location.hash.slice(1).split("&");
		const hash = rest.filter((field) => !/^login(=|$)/.test(field)).join("&");
		history.replaceState(history.state, "", `#${hash}`);
	}
	addEventListener("popstate", (event) => {
		if (!fields().has("login")) return;
		event.stopImmediatePropagation();
		location.reload();
	});
	addEventListener("storage", ({ key }) => {
		if (key !== KEY) return;
		// A connection is one player for good, so only a renewal can be taken up in place.
		if (subjectOf(stored()) === subjectOf(jwt)) jwt = stored();
		else location.reload();
	});
	return () => jwt;
}

/** Whether only signing in can help. @param {Refusal} refusal */
export const needsLogin = ({ code }) => code === "login_required" || code === "bad_login";

export function signOut() {
	save(KEY, {});
	location.reload();
}
