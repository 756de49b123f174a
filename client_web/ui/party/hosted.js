// The parties that this browser has hosted, so that their host can find them again.

import { load, save } from "../../session/storage.js";

const KEY = "gemrace.hosted";
const KEPT = 3;

/** @typedef {Pick<Server.Event, "event" | "host" | "name" | "format" | "phase">} Hosted */

/** The latest first. @returns {Hosted[]} */
export function hostedParties() {
	const { parties } = /** @type {{ parties?: Hosted[] }} */ (load(KEY));
	return Array.isArray(parties) ? parties.filter((party) => party?.event) : [];
}

/** @param {string} code */
const others = (code) => hostedParties().filter(({ event }) => event !== code);

/** @param {Hosted} party */
export function noteHosted({ event, host, name, format, phase }) {
	const all = [{ event, host, name, format, phase }, ...others(event)];
	// One that is yet to be played matters more than the results of another.
	all.sort((a, b) => Number(a.phase === "ended") - Number(b.phase === "ended"));
	save(KEY, { parties: all.slice(0, KEPT) });
}

/** @param {string} code */
export const forgetHosted = (code) => save(KEY, { parties: others(code) });
