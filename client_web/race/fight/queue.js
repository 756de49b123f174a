// What waits beside one board, as the eye should see it. The server moves stones at once, but here
// each stays until the moment at which it is seen to arrive or to go.

/** A duel's stones wait this long, and so many land after one move. */
const WAIT_MS = 1000;
const MOST_LANDING = 8;
/** Rows wait for this many moves. */
const WAIT_MOVES = 4;

/** @param {Server.Volley[]} volleys @param {number} from @returns {Waiter[]} */
const oneByOne = (volleys, from) =>
	volleys.flatMap(({ count, t = 0, n = 0 }) =>
		Array.from({ length: count }, () => ({ t, n, from, until: Infinity, lands: false })),
	);

/** @param {Settings} settings */
export function createQueue({ garbage }) {
	/** The oldest first. @type {Waiter[]} */
	let waiters = [];
	const staying = () => waiters.filter(({ until }) => until === Infinity);

	return {
		length: () => staying().length,

		/** @param {Server.Volley[]} volleys */
		reset(volleys) {
			waiters = oneByOne(volleys, -Infinity);
		},

		/** @param {Server.Volley} volley @param {(place: number) => number} arrival */
		add(volley, arrival) {
			waiters.push(...oneByOne([volley], 0).map((each, i) => ({ ...each, from: arrival(i) })));
		},

		/** Lets the oldest go. @param {number} count @param {number} until @param {boolean} lands */
		release(count, until, lands) {
			for (const waiter of staying().slice(0, count)) Object.assign(waiter, { until, lands });
		},

		/** @param {number} now @param {number} moves how many its player has made @returns {Waiting} */
		at(now, moves) {
			waiters = waiters.filter(({ until }) => now < until);
			const seen = waiters.filter(({ from }) => from <= now);
			const due = seen.filter(({ t, n }) => t <= now && n <= moves).length;
			const next = garbage ? due : Math.min(due, MOST_LANDING);
			const first = seen.at(next);
			const pieces = garbage && first ? first.n - moves + 1 : 0;
			const fuse = garbage ? (pieces - 1) / WAIT_MOVES : ((first?.t ?? 0) - now) / WAIT_MS;
			const changes = waiters.flatMap(({ t, from, until }) => [t, from, until]);
			return {
				next,
				later: seen.length - next,
				pieces,
				fuse: Math.max(0, fuse),
				falling: waiters.filter(({ lands }) => lands).length,
				rest: Math.min(...changes.filter((time) => time > now)) - now,
			};
		},
	};
}
