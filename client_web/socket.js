// A connection that says hello, comes back when it drops, and knows the server's time.

import { decode, encode } from "./msgpack.js";

const PING_MS = 2000;
/** A link that is silent for this long after a ping is given up: dead wifi closes nothing. */
const PATIENCE_MS = 2500;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const CLOCK_SAMPLES = 8;

/**
 * Every new connection begins with a `welcome`: the cue to enter a room, or to enter it again.
 * @param {Identity} identity
 * @param {(message: ServerMessage) => void} receive
 * @param {() => void} [dropped]
 * @returns {Socket}
 */
export function connect(identity, receive, dropped) {
	const address = new URL("ws", location.href);
	address.protocol = address.protocol.replace("http", "ws");

	/** @type {WebSocket} */
	let link;
	let online = false;
	let failures = 0;
	/** Runs until the link says anything or, while there is no link, until the next try. */
	let timer = 0;
	/** When the hello or ping that awaits its answer was sent. @type {number | null} */
	let askedAt = null;
	/** @type {{trip: number, offset: number}[]} */
	let samples = [];
	let offset = 0;

	/** @param {ClientMessage} message */
	function ask(message) {
		askedAt = performance.now();
		link.send(encode(message));
	}

	function ping() {
		if (!online || askedAt !== null) return;
		expectSign();
		ask({ type: "ping" });
	}

	/** A link that keeps failing may be only slow, so it gets longer each time. */
	function expectSign() {
		clearTimeout(timer);
		timer = setTimeout(lose, PATIENCE_MS * Math.min(1 + failures, 4));
	}

	/** The quickest recent round trip says most about the server's time. @param {number} now */
	function setClock(now) {
		if (askedAt === null) return;
		const trip = performance.now() - askedAt;
		samples = [{ trip, offset: now - askedAt - trip / 2 }, ...samples].slice(0, CLOCK_SAMPLES);
		offset = samples.reduce((best, next) => (next.trip < best.trip ? next : best)).offset;
		askedAt = null;
	}

	/** @param {ServerMessage} message */
	function handle(message) {
		clearTimeout(timer);
		if (message.type === "welcome") {
			online = true;
			failures = 0;
			samples = [];
			setClock(message.now);
			ping();
			identity.remember({ token: message.token, name: identity.profile.name || message.name });
		} else if (message.type === "pong") setClock(message.now);
		else if (message.type === "error" && !online) return lose();
		else if (message.type === "error") askedAt = null; // A refused ping gets no pong.
		if (askedAt !== null) expectSign();
		receive(message);
	}

	function open() {
		const { name, token } = identity.profile;
		link = new WebSocket(address, "gemrace.v1.msgpack");
		link.binaryType = "arraybuffer";
		link.onopen = () => ask({ type: "hello", name, token, presence: true });
		link.onmessage = ({ data }) => {
			const message = parse(data);
			if (message) handle(message);
		};
		link.onclose = lose;
		expectSign();
	}

	function hangUp() {
		online = false;
		clearTimeout(timer);
		const old = link;
		old.onclose = old.onmessage = null;
		// Browsers report closing a socket that is still opening as a failure.
		if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
		else old.close();
	}

	function lose() {
		hangUp();
		// The jitter keeps a restarted server from meeting all its players at once.
		const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
		timer = setTimeout(open, wait * (0.5 + Math.random() / 2));
		dropped?.();
	}

	open();
	const pinger = setInterval(ping, PING_MS);
	return {
		send: (message) => online && link.send(encode(message)),
		online: () => online,
		trip: () => samples[0]?.trip ?? 0,
		now: () => performance.now() + offset,
		close() {
			clearInterval(pinger);
			hangUp();
		},
	};
}

/** A frame that cannot be read is skipped; if it mattered, the gap in `v` will show.
 * @param {ArrayBuffer} frame */
function parse(frame) {
	try {
		return /** @type {ServerMessage} */ (decode(new Uint8Array(frame)));
	} catch {
		return null;
	}
}
