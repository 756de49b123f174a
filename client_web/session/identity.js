// Who this tab is: the browser's lasting player, or a guest if another open tab has that one.
//
// Web Locks are missing over plain http, so a profile in use is marked `open`. A crash leaves that
// mark behind and a duplicated tab copies it, so it only means "ask the other tabs first".

import { load, save } from "./storage.js";

const KEY = "gemrace.profile";
const ANSWER_MS = 800;

/** @returns {Promise<Identity>} */
export async function claimIdentity() {
	const tabs = new BroadcastChannel(KEY);
	/** @type {Area} */
	let area = "id" in load(KEY, "sessionStorage") ? "sessionStorage" : "localStorage";
	/** @type {Profile} */
	let profile = load(KEY, area);
	if (profile.open && (await inUse(tabs, profile))) {
		area = "sessionStorage";
		profile = {};
	}

	/** @param {Profile} changes */
	const remember = (changes) => save(KEY, Object.assign(profile, changes), area);

	/** @param {Carried} player */
	function adopt(player) {
		tabs.postMessage({ replaced: true });
		save(KEY, {}, "sessionStorage");
		area = "localStorage";
		remember({ ...player, introduced: true });
	}

	remember({ id: profile.id ?? Math.random().toString(36).slice(2), open: true });
	tabs.onmessage = ({ data }) => {
		if (data.wanted === profile.id) tabs.postMessage({ held: profile.id });
		if (!data.replaced) return;
		// Another tab has the lasting player now, so this one plays on as a guest.
		area = "sessionStorage";
		remember({});
	};
	addEventListener("pagehide", () => remember({ open: false }));
	// While the page slept in the back/forward cache, another tab may have taken its profile.
	addEventListener("pageshow", (event) => event.persisted && location.reload());
	return { profile, remember, adopt };
}

/** @param {BroadcastChannel} tabs @param {Profile} profile @returns {Promise<boolean>} */
function inUse(tabs, { id }) {
	return new Promise((resolve) => {
		tabs.onmessage = ({ data }) => data.held === id && resolve(true);
		tabs.postMessage({ wanted: id });
		setTimeout(resolve, ANSWER_MS, false);
	});
}
