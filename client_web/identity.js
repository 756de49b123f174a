// Who this tab is: the browser's lasting player, or a guest if another open tab has that one.
//
// Web Locks are missing over plain http, so a profile in use is marked `open`. A crash leaves that
// mark behind and a duplicated tab copies it, so it only means "ask the other tabs first".

const KEY = "gemrace.profile";
const ANSWER_MS = 800;

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @returns {Promise<Identity>} */
export async function claimIdentity() {
	const tabs = new BroadcastChannel(KEY);
	/** @type {Area} */
	let area = load("sessionStorage").id ? "sessionStorage" : "localStorage";
	let profile = load(area);
	if (profile.open && (await inUse(tabs, profile))) {
		area = "sessionStorage";
		profile = {};
	}

	/** @param {Profile} changes */
	const remember = (changes) => save(area, Object.assign(profile, changes));

	remember({ id: profile.id ?? Math.random().toString(36).slice(2), open: true });
	tabs.onmessage = ({ data }) =>
		data.wanted === profile.id && tabs.postMessage({ held: profile.id });
	addEventListener("pagehide", () => remember({ open: false }));
	// While the page slept in the back/forward cache, another tab may have taken its profile.
	addEventListener("pageshow", (event) => event.persisted && location.reload());
	return { profile, remember };
}

/** @param {BroadcastChannel} tabs @param {Profile} profile @returns {Promise<boolean>} */
function inUse(tabs, { id }) {
	return new Promise((resolve) => {
		tabs.onmessage = ({ data }) => data.held === id && resolve(true);
		tabs.postMessage({ wanted: id });
		setTimeout(resolve, ANSWER_MS, false);
	});
}

/** @param {Area} area @returns {Profile} */
function load(area) {
	try {
		return { ...JSON.parse(window[area].getItem(KEY) ?? "{}") };
	} catch {
		return {};
	}
}

/** @param {Area} area @param {Profile} profile */
function save(area, profile) {
	try {
		window[area].setItem(KEY, JSON.stringify(profile));
	} catch {
		// Where storage is blocked, the profile lasts as long as the page.
	}
}
