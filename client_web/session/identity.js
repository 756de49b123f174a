// Who this tab is: the browser's lasting player, as all its tabs are, or a guest who asked to be.
//
// The page makes the token itself and stores it at once, so a tab that opens a moment later finds
// it. If two tabs both make one, the one that stays in storage wins, and the other tab hears of it.

import { load, save, wipe } from "./storage.js";

const KEY = "gemrace.profile";
export const DAILY_KEY = "gemrace.daily";
export const PARTY_KEY = "gemrace.party";
/** The server replaces a token of any other shape. */
const TOKEN = /^[\w-]{32}$/;
const TOKEN_BYTES = 24;
const ANSWER_MS = 300;

/** A change of player crosses its reload in the history, which works with storage blocked too.
 * @type {{guest: boolean, profile: Profile} | undefined} */
const handed = history.state?.handover;
const guest = handed?.guest ?? "token" in load(KEY, "sessionStorage");
/** Where this tab's player keeps things. @type {Area} */
export const area = guest ? "sessionStorage" : "localStorage";

/** @param {Uint8Array} bytes */
export const tokenOf = (bytes) =>
	btoa(String.fromCharCode(...bytes))
		.replaceAll("+", "-")
		.replaceAll("/", "_");

const newToken = () => tokenOf(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)));

/** @returns {Promise<Identity>} */
export async function claimIdentity() {
	if (handed) history.replaceState(null, "");
	// While the page slept in the back/forward cache, it heard nothing from the other tabs.
	addEventListener("pageshow", (event) => event.persisted && location.reload());
	const profile = handed?.profile ?? stored(area);
	if (!TOKEN.test(profile.token ?? "")) {
		save(KEY, Object.assign(profile, { token: newToken(), rank: Date.now() }), area);
	}
	const changed = new EventTarget();
	let usual = guest ? stored("localStorage") : profile;

	/** @param {Profile} heard the lasting player, as another tab has them */
	function hear(heard) {
		if (!heard.token) return;
		usual = !guest && heard.token === profile.token ? Object.assign(profile, heard) : heard;
		changed.dispatchEvent(new Event("change"));
	}

	addEventListener("storage", ({ key }) => key === KEY && hear(stored("localStorage")));
	const peers = guest || stored(area).token ? null : agreeWithPeers(() => usual, hear);
	if (peers) {
		await new Promise((done) => setTimeout(done, ANSWER_MS));
		usual = Object.assign(profile, usual);
	}

	/** Writes only what is new, so that it undoes nothing that another tab has just done.
	 * @param {Profile} changes */
	function remember(changes) {
		if (JSON.stringify({ ...profile, ...changes }) === JSON.stringify(profile)) return;
		Object.assign(profile, changes);
		const kept = { ...profile, ...stored(area), ...changes };
		if (kept.token === profile.token) save(KEY, kept, area);
		peers?.postMessage(profile);
	}

	return {
		profile,
		guest,
		remember,
		usual: () => usual,
		subscribe: (listener, signal) => changed.addEventListener("change", listener, { signal }),
		adopt({ token, name }) {
			const adopted = { token, name, introduced: true, rank: -Date.now() };
			save(KEY, adopted);
			restartAs(adopted, false);
		},
		becomeGuest: (hash) => restartAs({ token: newToken(), introduced: true }, true, hash),
		becomeUsual: (hash) => restartAs(usual, false, hash),
		forget() {
			// Another tab may have been told first, and have started again as a new player.
			if (stored("localStorage").token === profile.token) wipe("localStorage");
			wipe("sessionStorage");
		},
		keepAsGuest: () => save(KEY, profile, "sessionStorage"),
	};
}

/** @param {Area} where @returns {Profile} */
const stored = (where) => load(KEY, where);

/** With no storage to share, tabs tell each other who they are, and the lowest rank wins.
 * @param {() => Profile} own @param {(heard: Profile) => void} hear */
function agreeWithPeers(own, hear) {
	const peers = new BroadcastChannel("gemrace.peers");
	peers.onmessage = ({ data }) => {
		const { rank = 0, token = "" } = own();
		const wins = data.rank === rank ? data.token <= token : data.rank < rank;
		if (wins) hear(data);
		else peers.postMessage(own());
	};
	peers.postMessage(own());
	return peers;
}

/** A connection is one player for good, and so is all that the screens have learnt from it.
 * @param {Profile} profile @param {boolean} asGuest @param {string} [hash] */
function restartAs(profile, asGuest, hash) {
	save(KEY, asGuest ? profile : {}, "sessionStorage");
	for (const key of [DAILY_KEY, PARTY_KEY]) save(key, {}, "sessionStorage");
	history.replaceState({ handover: { guest: asGuest, profile } }, "", hash);
	location.reload();
}
