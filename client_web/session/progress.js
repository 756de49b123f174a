// The player's stars and daily record, which the server counts. This keeps them up to date.

import { area, DAILY_KEY } from "./identity.js";
import { load, save } from "./storage.js";

export const DAY_MS = 86_400_000;
const RUNS_KEY = "gemrace.runs";
/** @type {Client.Progress} */
const ASK = { type: "progress" };

/** The UTC day as YYYY-MM-DD. @param {number} time in Unix milliseconds */
export const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** It is right after midnight too, before the server has been asked again.
 * @param {Server.Progress} progress @param {number} time @returns {DailyRecord} */
export function dailyRecord({ daily, best, streak, streak_day }, time) {
	const today = daily?.day === dayAt(time) ? daily.best : null;
	return { today, best, streak: (streak_day ?? "") >= dayAt(time - DAY_MS) ? streak : 0 };
}

/** @param {Server.Progress["stars"]} stars */
export const starTotal = (stars) => Object.values(stars).reduce((sum, each) => sum + each, 0);

/** What an older page counted in this browser, for the server to take over.
 * @param {number} time @returns {Client.Progress | null} */
function handover(time) {
	const kept = /** @type {Record<string, unknown>} */ (load(DAILY_KEY, area));
	const [day, streak, best] = [kept.day, kept.streak, kept.best].map((value) =>
		Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0,
	);
	if (!streak && !best) return null;
	return { ...ASK, streak, best, streak_day: dayAt(Math.min(day * DAY_MS, time)) };
}

/** Asks for `state.progress` now, and whenever it may have changed.
 * @param {Session} session @param {AbortSignal} signal @returns {() => void} asks again */
export function followProgress(session, signal) {
	/** How many answers are due up to that of a handover, if one is on its way. */
	let [due, handing] = [0, 0];
	let refused = false;
	let midnight = 0;

	function ask() {
		if (!session.online() || signal.aborted) return;
		const now = session.now();
		const kept = refused || handing ? null : handover(now);
		due++;
		if (kept) handing = due;
		session.send(kept ?? ASK);
		clearTimeout(midnight);
		midnight = setTimeout(ask, DAY_MS - (now % DAY_MS) + 1000);
	}

	/** The browser's record is kept until the server has taken it. @param {boolean} accepted */
	function answered(accepted) {
		due = Math.max(0, due - 1);
		if (!handing || --handing) return;
		if (accepted) return save(DAILY_KEY, {}, area);
		refused = true;
		ask();
	}

	session.subscribe((_, message) => {
		if (message.type === "welcome") [due, handing] = [0, 0];
		if (message.type === "welcome" || message.type === "ended") ask();
		if (message.type === "progress") answered(true);
		if (message.type === "error" && message.re === "progress") answered(false);
	}, signal);
	// A phone's timers stand still while it sleeps, and the player may have played elsewhere.
	addEventListener("visibilitychange", () => document.hidden || ask(), { signal });
	signal.addEventListener("abort", () => clearTimeout(midnight));
	ask();
	return ask;
}

/** For each level, the room in which `player` last passed it in this browser.
 * @param {string | undefined} player @returns {Record<string, string>} */
export function passedIn(player) {
	const kept = /** @type {{ player?: string, rooms?: object }} */ (load(RUNS_KEY, area));
	return kept.player === player ? { ...kept.rooms } : {};
}

/** @param {string} player @param {string} level @param {string} code */
export const notePassed = (player, level, code) =>
	save(RUNS_KEY, { player, rooms: { ...passedIn(player), [level]: code } }, area);
