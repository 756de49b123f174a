// The browser's record on the daily board: its best scores, and its streak of UTC days.
// A guest has a record of their own, which goes with their tab.

import { area, DAILY_KEY } from "./identity.js";
import { load, save } from "./storage.js";

const DAY_MS = 86_400_000;

/** @param {number} time in Unix milliseconds */
const dayOf = (time) => Math.floor(time / DAY_MS);

/** @returns {DailyRecord} */
const stored = () => ({ day: 0, today: 0, best: 0, streak: 0, ...load(DAILY_KEY, area) });

/** A streak lasts until a whole day has been missed. @param {number} time */
export function dailyRecord(time) {
	const record = stored();
	const since = dayOf(time) - record.day;
	if (since > 0) record.today = 0;
	if (since > 1) record.streak = 0;
	return record;
}

/** Counting a result again, even days later, changes nothing.
 * @param {string} date as YYYY-MM-DD @param {number} score */
export function countDaily(date, score) {
	const time = Date.parse(date);
	const day = dayOf(time);
	const record = day > stored().day ? dailyRecord(time) : stored();
	if (day > record.day) Object.assign(record, { day, streak: record.streak + 1 });
	if (day === record.day) record.today = Math.max(record.today, score);
	record.best = Math.max(record.best, score);
	save(DAILY_KEY, record, area);
}
