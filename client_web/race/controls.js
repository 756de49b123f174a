// The seated player's side of a race: sends their moves, takes back refused ones, asks for hints.

import { modes } from "../modes/index.js";
import { me } from "../session/room.js";
import { preferences } from "../ui/preferences.js";

/** A move made this close to the end of a cascade is kept. */
const KEEP_MS = 700;
/** A move is sent to arrive this early, so an error in our clock costs no time. */
const EARLY_MS = 100;
/** The server holds a move for at most 500 ms, and refuses an earlier one. */
const EARLIEST_MS = 450;
const HINT_AFTER_MS = 5000;
const HINT_RETRY_MS = 500;

/** @param {Room} room @param {Side} side @param {Session} session @param {Clock} clock */
export function createControls(room, { board, panel }, session, clock) {
	const mode = modes[room.settings.mode];
	const { element } = board;
	/** Moves that await their time or the server's answer. Only the first is sent. @type {Move[]} */
	let pending = [];
	const stopping = new AbortController();
	let sent = false;
	let hintAt = 0;
	/** @type {number[]} */
	let hint = [];
	let hinting = false;
	let focused = false;
	element.tabIndex = 0;

	const player = () => /** @type {Player} */ (me(room));
	const live = (within = 0) =>
		room.phase === "playing" && !player().over && session.online() && clock() >= -within;
	/** Whether the board will take a move within `ms`. @param {number} ms */
	const readyIn = (ms) => live(ms) && clock() >= player().ready_t - ms;

	function sendIfDue() {
		const lead = Math.min(EARLIEST_MS, session.trip() / 2 + EARLY_MS);
		if (!pending.length || sent || !readyIn(lead)) return;
		sent = true;
		session.send({ type: "move", n: player().moves, move: pending[0] });
	}

	/** @type {Mover} */
	const mover = {
		clock,
		live,
		signal: stopping.signal,
		open: () => !pending.length && readyIn(KEEP_MS),
		play(move) {
			pending.push(move);
			sendIfDue();
		},
	};
	const input = mode.listen(board, mover, room.settings, panel);

	/** Goes on to the next move, or drops them all: each was built on the one before.
	 * @param {boolean} expected whether the server has played the first */
	function settle(expected) {
		[pending, sent] = [expected ? pending.slice(1) : [], false];
		input.update?.(player(), expected);
		sendIfDue();
	}

	return {
		parts: input.parts ?? [],

		/** @param {Room} next @param {Message} message */
		update(next, message) {
			room = next;
			if (message.type === "room" || (message.type === "moved" && message.seat === room.seat)) {
				settle(message.type === "moved" && sent && `${message.move}` === `${pending[0]}`);
				hint = [];
				hintAt = player().ready_t + HINT_AFTER_MS + EARLY_MS;
			} else if (message.type === "hint") hint = mode.hinted(message.move, player(), room.settings);
			else if (message.type === "ended") {
				hint = [];
				if (pending.length) settle(false);
				board.mark({ selected: [] });
				board.slideBack();
			} else if (message.type === "error" && message.re === "hint") {
				hintAt = clock() + HINT_RETRY_MS;
			} else if (message.type === "error" && message.re === "move") {
				settle(false);
				board.mark({ selected: [] });
				board.slideBack();
			}
		},

		tick() {
			if (!focused && element.isConnected && room.phase === "playing") {
				focused = true;
				element.focus({ preventScroll: true });
			}
			input.tick?.();
			sendIfDue();
			const free = !pending.length && readyIn(EARLY_MS);
			element.classList.toggle("free", free);
			if (free && preferences.hints && clock() >= hintAt) {
				hintAt = Infinity;
				session.send({ type: "hint" });
			}
			const shown = preferences.hints && hint.length > 0;
			if (shown !== hinting) board.mark({ hint: shown ? hint : [] });
			hinting = shown;
		},

		stop() {
			element.inert = true;
			stopping.abort();
		},
	};
}
