// Keeps asking for the public matches, live and recent, while the page is in sight.

const LIVE_MS = 2000;
const RECENT_MS = 10_000;
/** The server's list of recent matches may be a second behind, so news is asked for twice. */
const TRIES = 2;

/** @param {App} app @param {(matches: PublicMatches) => void} show called after each answer */
export function followMatches({ session, signal }, show) {
	/** @type {PublicMatches} */
	const matches = { live: null, recent: null };
	let recentDue = 0;
	let triesLeft = TRIES;

	function ask() {
		if (document.hidden || !session.online()) return;
		session.send({ type: "rooms", scores: true });
		if (!triesLeft && performance.now() < recentDue) return;
		triesLeft = Math.max(0, triesLeft - 1);
		recentDue = performance.now() + RECENT_MS;
		// After a failure, the last list stays until the next try.
		fetchRecent().catch(() => {});
	}

	async function fetchRecent() {
		const response = await fetch("api/recent", { signal });
		matches.recent = (await response.json()).matches;
		show(matches);
	}

	session.subscribe((_, message) => {
		if (message.type === "welcome") ask();
		if (message.type !== "rooms") return;
		const listed = new Set(message.rooms.map(({ room }) => room));
		if (matches.live?.some(({ room, phase }) => phase === "playing" && !listed.has(room))) {
			triesLeft = TRIES;
		}
		matches.live = message.rooms;
		show(matches);
	}, signal);
	const timer = setInterval(ask, LIVE_MS);
	signal.addEventListener("abort", () => clearInterval(timer));
	document.addEventListener("visibilitychange", ask, { signal });
	ask();
}

/** @param {Server.Listing} listing @returns {Fixture} */
export function liveFixture({ names, players: ids, scores, declared_bots, ...rest }) {
	const players = names.map((name, seat) => ({
		name,
		player: ids?.[seat],
		ghost: ids?.[seat].startsWith("ghost-"),
		declared_bot: declared_bots?.[seat],
		score: rest.phase === "playing" ? scores?.[seat] : undefined,
	}));
	return { ...rest, players };
}

/** @param {Finished} match @returns {Fixture} */
export const finishedFixture = (match) => ({ ...match, phase: "ended", mode: match.settings.mode });
