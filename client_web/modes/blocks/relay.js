// Tells the others where the player's piece is, no more often than the server passes on.

/** The server passes on 15 a second, and the connection's moves need room too. */
const GAP_MS = 100;

/** @param {Mover["show"]} send */
export function createRelay(send) {
	/** Only the latest place is worth sending. @type {Parameters<typeof send>[0] | undefined} */
	let unsent;
	let sentAt = -Infinity;

	return {
		/** @param {number} n the number of its move @param {Piece} piece */
		note(n, { gem, x, y, turns }) {
			unsent = { n, colour: Number(gem), x, y, turns };
		},

		/** @param {number} now @returns {Rest} */
		flush(now) {
			if (!unsent) return Infinity;
			if (now < sentAt + GAP_MS) return sentAt + GAP_MS - now;
			send(unsent);
			[unsent, sentAt] = [undefined, now];
			return Infinity;
		},
	};
}
