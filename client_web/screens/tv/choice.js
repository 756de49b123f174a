// Decides which match to show. It is all pure: the time is passed in.

/** A match whose scores have stood for this long is idle. */
const IDLE_MS = 30_000;
/** No match is left before it has been on show for this long. */
export const STAY_MS = 15_000;
/** With this many points between them, two players are well under way. */
const UNDER_WAY = 1000;

/** The matches that are being played, each with the time at which its scores last changed.
 * The one on show outlasts its listing until it is idle, since its result may be on the way.
 * @param {Contender[]} before @param {Server.Listing[]} listings
 * @param {string | undefined} shown @param {number} now @returns {Contender[]} */
export function survey(before, listings, shown, now) {
	const playing = listings.filter(({ phase }) => phase === "playing");
	const contenders = playing.map((listing) => {
		const known = before.find(({ room }) => room === listing.room);
		// Only the newest listings have scores and players.
		const same = known && String(known.scores) === String(listing.scores ?? known.scores);
		return { ...known, ...listing, scoredAt: same ? known.scoredAt : now };
	});
	const unlisted = !playing.some(({ room }) => room === shown);
	const kept = before.filter((each) => unlisted && each.room === shown && !isIdle(each, now));
	return [...contenders, ...kept];
}

/** The code of the match to show, if any. The one on show gives way only to a higher league.
 * @param {Contender[]} contenders @param {{room: string, since: number} | null} shown
 * @param {number} now */
export function choose(contenders, shown, now) {
	const best = [...contenders]
		.sort((a, b) => league(b, now) - league(a, now) || appeal(b) - appeal(a))
		.at(0);
	const current = contenders.find(({ room }) => room === shown?.room);
	if (!best || !current || !shown) return best?.room;
	const outclassed = league(best, now) > league(current, now);
	return outclassed && now - shown.since >= STAY_MS ? best.room : current.room;
}

/** @param {Contender} match @param {number} now */
const isIdle = ({ scoredAt }, now) => now - scoredAt >= IDLE_MS;

/** Any play is better than none, and then people are better than bots and recordings.
 * @param {Contender} match @param {number} now */
function league(match, now) {
	const people = match.players?.filter((id) => !/^(bot|ghost)-/.test(id)).length ?? 0;
	return (isIdle(match, now) ? 0 : 3) + people;
}

/** Being rated counts for more than all of being close and under way. @param {Contender} match */
function appeal({ rated, scores: [first, second] = [0, 0] }) {
	const closeness = Math.min(first, second) / Math.max(1, first, second);
	return (rated ? 4 : 0) + 2 * closeness + Math.min(1, (first + second) / UNDER_WAY);
}
