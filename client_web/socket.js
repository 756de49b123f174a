// A connection that says hello, comes back when it drops, and knows the server's time.

import { decode, encode } from "./msgpack.js";

const PING_MS = 2000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;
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
  let retry = 0;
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
    if (online && askedAt === null) ask({ type: "ping" });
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
    if (message.type === "welcome") {
      online = true;
      failures = 0;
      samples = [];
      setClock(message.now);
      ping();
      identity.remember({ token: message.token, name: identity.profile.name || message.name });
    } else if (message.type === "pong") setClock(message.now);
    else if (message.type === "error" && !online) return link.close();
    else if (message.type === "error") askedAt = null; // A refused ping gets no pong.
    receive(message);
  }

  function open() {
    const { name, token } = identity.profile;
    link = new WebSocket(address, "gemrace.v1.msgpack");
    link.binaryType = "arraybuffer";
    link.onopen = () => ask({ type: "hello", name, token });
    link.onmessage = ({ data }) => {
      const message = parse(data);
      if (message) handle(message);
    };
    link.onclose = () => {
      online = false;
      // The jitter keeps a restarted server from meeting all its players at once.
      const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
      retry = setTimeout(open, wait * (0.5 + Math.random() / 2));
      dropped?.();
    };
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
      clearTimeout(retry);
      link.onclose = link.onmessage = null;
      // Browsers report closing a socket that is still opening as a failure.
      if (link.readyState === WebSocket.CONNECTING) link.onopen = () => link.close();
      else link.close();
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
