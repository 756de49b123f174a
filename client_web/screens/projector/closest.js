// Decides which table to show large. It is all pure: the time is passed in.

/** No match is left before it has been on show for this long. */
export const STAY_MS = 15_000;
/** Nor for one that is only a little closer. */
const CLEARLY = 0.15;
/** A difference in load at which a fight is one-sided. */
const LOPSIDED = 12;
const AGAINST_BOT = 0.5;

/** From 0 for a dead heat to 1 for a rout, and more if a bot plays. Where nobody has scored there
 * is nothing to see, however level it is. @param {ShownTable} table */
function gap({ players, scores: [first, second], loads }) {
	const handicap = players.some((id) => id.startsWith("bot-")) ? AGAINST_BOT : 0;
	if (!first && !second) return 1 + handicap;
	if (loads) return Math.min(1, Math.abs(loads[0] - loads[1]) / LOPSIDED) + handicap;
	return Math.abs(first - second) / Math.max(first, second) + handicap;
}

/** The code of the live table to show, if any. Among equals it is the highest.
 * @param {ShownTable[]} tables @param {{room: string, since: number} | null} shown @param {number} now */
export function closest(tables, shown, now) {
	const live = tables.filter((table) => table.live).sort((a, b) => gap(a) - gap(b));
	const current = live.find(({ room }) => room === shown?.room);
	if (!current || !shown) return live.at(0)?.room;
	const outdone = now - shown.since >= STAY_MS && gap(current) - gap(live[0]) > CLEARLY;
	return outdone ? live[0].room : current.room;
}
