// The page's own count of a seat's emotes, so that it offers none that the server would refuse.

const BURST = 3;
/** The server's 3 seconds, and a little for messages that travel at different speeds. */
const REGAIN_MS = 3200;

export function createAllowance() {
	let fullAt = 0;
	return {
		/** How many milliseconds remain until the next emote may be sent. */
		wait: () => Math.max(0, fullAt - (BURST - 1) * REGAIN_MS - performance.now()),

		spend() {
			fullAt = Math.max(fullAt, performance.now()) + REGAIN_MS;
		},

		/** For when the server knows better, as after a reload or with a second tab. */
		drain() {
			fullAt = performance.now() + BURST * REGAIN_MS;
		},
	};
}
