// What the browser's other tabs are doing, so that no tab undoes what another one wants.

const ANSWER_MS = 1000;

const channel = new BroadcastChannel("gemrace.tabs");
const id = Math.random();
/** @type {Map<number, Tab>} */
const others = new Map();
const news = new EventTarget();
/** @type {Tab} */
let own = { player: null, room: null, waitsIn: null, inSight: false };

/** Keeps the other tabs told of this one, for the whole visit. @param {Session} session */
export function joinTabs(session) {
	function report() {
		const before = own;
		own = describe(session.state);
		if (!same(before, own)) channel.postMessage({ id, tab: own });
	}

	channel.onmessage = ({ data }) => {
		if (data.asks) channel.postMessage({ id, tab: own });
		note(data.id, data.tab);
		news.dispatchEvent(new CustomEvent("heard", { detail: data.id }));
	};
	session.subscribe(report);
	document.addEventListener("visibilitychange", report);
	addEventListener("pagehide", () => {
		channel.onmessage = null;
		document.removeEventListener("visibilitychange", report);
		channel.postMessage({ id });
	});
	channel.postMessage({ id, tab: own, asks: true });
}

/** @param {State} state @returns {Tab} */
function describe({ welcome, room }) {
	const seated = room && room.seat !== null ? room : null;
	const waits = seated && (seated.warm_up || seated.players.includes(null));
	const place = seated?.quick || seated?.warm_up ? `queue/${seated.settings.mode}` : seated?.room;
	return {
		player: welcome?.player ?? null,
		room: seated?.room ?? null,
		waitsIn: (waits && place) || null,
		inSight: !document.hidden,
	};
}

/** @param {Tab} [one] @param {Tab} [other] */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {number} other @param {Tab} [tab] with none, it has gone */
function note(other, tab) {
	if (same(others.get(other), tab)) return;
	if (tab) others.set(other, tab);
	else others.delete(other);
	news.dispatchEvent(new Event("change"));
}

/** The other tabs that have a seat in this one's room, as the same player or as its opponent. */
export const tabsInRoom = () =>
	[...others.values()].filter(({ room }) => room && room === own.room);

/** Whether the same player waits for an opponent both here and in another tab. */
export const waitsTwice = () =>
	[...others.values()].some(
		({ player, waitsIn }) => waitsIn && waitsIn === own.waitsIn && player === own.player,
	);

/** @param {() => void} listener @param {AbortSignal} signal */
export const onTabsChange = (listener, signal) =>
	news.addEventListener("change", listener, { signal });

/** Forgets the tabs that do not answer: one that crashed has said no goodbye.
 * @returns {Promise<void>} */
export function callRoll() {
	const silent = new Set(others.keys());
	return new Promise((resolve) => {
		if (!silent.size) return resolve();
		const timer = setTimeout(finish, ANSWER_MS);

		/** @param {Event} event */
		function tick(event) {
			silent.delete(/** @type {CustomEvent<number>} */ (event).detail);
			if (!silent.size) finish();
		}

		function finish() {
			clearTimeout(timer);
			news.removeEventListener("heard", tick);
			for (const other of silent) note(other);
			resolve();
		}

		news.addEventListener("heard", tick);
		channel.postMessage({ id, tab: own, asks: true });
	});
}
