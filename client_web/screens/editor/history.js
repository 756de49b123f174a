// Keeps the work: every step can be undone, and all of them outlast the page.

import { load, save } from "../../session/storage.js";
import { areGoals } from "./goals/goals.js";

const KEY = "gemrace.draft";
/** A tab keeps to its own work, and a new tab goes on from the latest of any. @type {Area[]} */
const AREAS = ["sessionStorage", "localStorage"];
const MOST_STEPS = 100;
const WAYS = { undo: -1, redo: 1 };

/** @param {Draft} fresh for when nothing is kept @param {Schemas} schemas
 * @param {() => void} changed @returns {Work} */
export function openWork(fresh, schemas, changed) {
	const kept = AREAS.map((area) => restore(area, schemas)).find(Boolean);
	let { steps, at } = kept ?? { steps: [fresh], at: 0 };
	/** @type {symbol | undefined} */
	let lastGesture;

	function keep() {
		for (const area of AREAS) save(KEY, { steps, at }, area);
		changed();
	}

	/** @type {Work["can"]} */
	const can = (way) => at + WAYS[way] in steps;

	if (kept) save(KEY, kept, "sessionStorage");
	return {
		get draft() {
			return steps[at];
		},
		change(changes, gesture) {
			const next = { ...steps[at], ...changes };
			if (JSON.stringify(next) === JSON.stringify(steps[at])) return;
			const goesOn = gesture && gesture === lastGesture;
			steps = [...steps.slice(0, goesOn ? at : at + 1).slice(-MOST_STEPS), next];
			at = steps.length - 1;
			lastGesture = gesture;
			keep();
		},
		can,
		go(way) {
			if (!can(way)) return;
			at += WAYS[way];
			lastGesture = undefined;
			keep();
		},
	};
}

/** Null if nothing is kept there, or it is damaged. @param {Area} area @param {Schemas} schemas */
function restore(area, schemas) {
	const { steps, at } = /** @type {{ steps: Draft[], at: number }} */ (load(KEY, area));
	/** @param {unknown} rows */
	const areRows = (rows) => Array.isArray(rows) && rows.every((row) => typeof row === "string");
	/** @param {Draft | null} step */
	const sound = (step) =>
		step?.values &&
		Object.hasOwn(schemas, step.mode) &&
		areRows(step.level?.rows) &&
		areRows(step.level.spare) &&
		areRows(step.level.ice ?? []) &&
		areGoals(step.goals ?? {}) &&
		step.level.rows.length;
	const whole = Array.isArray(steps) && Number.isInteger(at) && at in steps && steps.every(sound);
	return whole ? { steps, at } : null;
}
