// A connection that says hello, comes back when it drops, and knows the server's time.

import { decode, encode } from "./msgpack.js";

const PING_MS = 2000;
/** A link that owes an answer and is silent for this long is given up: dead wifi closes nothing. */
const PATIENCE_MS = 2500;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const CLOCK_SAMPLES = 8;

/**
 * Every new connection begins with a `welcome`, and `dropped` tells of its loss.
 * @param {string} address
 * @param {() => Omit<Client.Hello, "type">} greeting asked for at the start of each connection
 * @param {(message: ServerMessage | Fence | Dropped) => void} receive
 * @returns {Socket}
 */
export function connect(address, greeting, receive) {
	/** @type {WebSocket} */
	let link;
	let online = false;
	let failures = 0;
	/** Runs until the link says anything or, while there is no link, until the next try. */
	let timer = 0;
	/** The hello and the pings that await their answers, which come in this order.
	 * @type {{sentAt: number, fence?: Fence}[]} */
	let asked = [];
	/** @type {{trip: number, offset: number}[]} */
	let samples = [];
	let offset = 0;

	/** @param {Client.Hello | Client.Ping} message @param {Fence} [fence] */
	function ask(message, fence) {
		if (!asked.length) expectSign();
		asked.push({ sentAt: performance.now(), fence });
		link.send(encode(message));
	}

	function ping() {
		if (online && !asked.length) ask({ type: "ping" });
	}

	/** A link that keeps failing may be only slow, so it gets longer each time. */
	function expectSign() {
		clearTimeout(timer);
		timer = setTimeout(lose, PATIENCE_MS * Math.min(1 + failures, 4));
	}

	/** The quickest recent round trip says most about the server's time.
	 * @param {number} sentAt @param {number} now */
	function setClock(sentAt, now) {
		const trip = performance.now() - sentAt;
		samples = [{ trip, offset: now - sentAt - trip / 2 }, ...samples].slice(0, CLOCK_SAMPLES);
		offset = samples.reduce((best, next) => (next.trip < best.trip ? next : best)).offset;
	}

	/** @param {ServerMessage} message */
	function handle(message) {
		clearTimeout(timer);
		const { type } = message;
		if (type === "error" && !online) return lose(message);
		if (type === "welcome") [online, failures, samples] = [true, 0, []];
		const timed = type === "welcome" || type === "pong";
		const answered = timed || (type === "error" && message.re === "ping") ? asked.shift() : null;
		if (asked.length) expectSign();
		// A fence has waited behind other requests, so its round trip would mislead.
		if (answered?.fence) return receive(answered.fence);
		if (timed && answered) setClock(answered.sentAt, message.now);
		if (type === "welcome") ping();
		receive(message);
	}

	function open() {
		link = new WebSocket(address, "gemrace.v1.msgpack");
		link.binaryType = "arraybuffer";
		link.onopen = () => ask({ type: "hello", ...greeting() });
		link.onmessage = ({ data }) => {
			const message = parse(data);
			if (message) handle(message);
		};
		link.onclose = () => lose();
		expectSign();
	}

	/** It closes a link that is still opening too, since a browser holds the next one back for it. */
	function hangUp() {
		[online, asked] = [false, []];
		clearTimeout(timer);
		link.onopen = link.onclose = link.onmessage = null;
		link.close();
	}

	/** @param {Refusal | null} [refusal] the server's answer to `hello`, if that is the cause */
	function lose(refusal = null) {
		hangUp();
		// The jitter keeps a restarted server from meeting all its players at once.
		const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
		timer = setTimeout(open, wait * (0.5 + Math.random() / 2));
		receive({ type: "dropped", planned: false, refusal });
	}

	open();
	const pinger = setInterval(ping, PING_MS);
	return {
		send(message) {
			if (!online) return;
			if (message.type === "fence") ask({ type: "ping" }, message);
			else link.send(encode(message));
		},
		trip: () => samples[0]?.trip ?? 0,
		now: () => performance.now() + offset,
		greetAgain() {
			// A link that is not open has its greeting still to come.
			if (link.readyState !== WebSocket.OPEN) return;
			hangUp();
			open();
			receive({ type: "dropped", planned: true, refusal: null });
		},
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
