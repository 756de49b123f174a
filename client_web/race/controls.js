// The seated player's side of a race: sends their moves, takes back refused ones, asks for hints.

import { t } from "../lang/text.js";
import { modes } from "../modes/index.js";
import { me, opponent } from "../session/room.js";
import { preferences } from "../ui/preferences.js";
import { createPointer } from "./solo/pointer.js";

/** A move made this close to the end of a cascade is kept. */
const KEEP_MS = 700;
/** A move is sent to arrive this early, so an error in our clock costs no time. */
const EARLY_MS = 100;
/** The server holds a move for at most 500 ms, and refuses an earlier one. */
const EARLIEST_MS = 450;
const HINT_AFTER_MS = 5000;
const HINT_RETRY_MS = 500;

/** @param {Room} room @param {Side} side @param {Session} session @param {Clock} clock
 * @param {() => void} [wake] asks for a `tick` */
export function createControls(
	room,
	{ board, frame, panel, tell },
	session,
	clock,
	wake = () => {},
) {
	const mode = modes[room.settings.mode];
	const { element } = board;
	/** Only the first is sent. @type {Pending[]} */
	let pending = [];
	/** The number of the first of them, once the server has said. */
	let n = NaN;
	const stopping = new AbortController();
	let sent = false;
	/** Whether the server has been out of reach since it last sent the whole room. */
	let cut = false;
	/** Whether moves were lost that way, and the player has made none since. */
	let lost = false;
	let hintAt = 0;
	/** @type {number[]} */
	let hint = [];
	let hinting = false;
	let focused = false;
	/** @type {ReturnType<typeof createPointer> | undefined} */
	let pointer;
	/** The number of the move that a lesson points at, if one does. @type {number | null} */
	let taught = null;
	element.tabIndex = 0;

	const player = () => /** @type {Player} */ (me(room));
	const live = (within = 0) =>
		room.phase === "playing" && !player().over && !cut && session.online() && clock() >= -within;
	/** Whether the board will take a move within `ms`. @param {number} ms */
	const readyIn = (ms) => live(ms) && clock() >= player().ready_t - ms;

	const lead = () => Math.min(EARLIEST_MS, session.trip() / 2 + EARLY_MS);

	function sendIfDue() {
		if (!pending.length || sent || !readyIn(lead())) return;
		sent = true;
		session.send({ type: "move", n, move: pending[0].move });
	}

	/** @type {Mover} */
	const mover = {
		clock,
		live,
		wake,
		signal: stopping.signal,
		open: () => !pending.length && readyIn(KEEP_MS),
		play(move, leaves) {
			pending.push({ move, leaves });
			lost = false;
			sendIfDue();
		},
		show(place) {
			const { bot, ghost } = opponent(room) ?? {};
			if (!(bot || ghost) || session.state.watching) session.send({ type: "steer", ...place });
		},
	};
	const input = mode.listen(board, mover, room.settings, panel);

	/** Goes on with the moves that are left, or drops them all: each was built on the one before.
	 * @param {boolean} expected whether what the server has played, if anything, is the first */
	function settle(expected) {
		const { moves } = player();
		[pending, n, sent] = [expected ? pending.slice(moves - n) : [], moves, false];
		input.update?.(player(), expected, room.waiting?.[room.seat ?? 0]);
		sendIfDue();
	}

	/** The whole room shows whether the first move arrived. One sent twice is played only once. */
	function resume() {
		const { moves, board: text, over } = player();
		const arrived = sent && moves === n + 1 && (pending[0].leaves ?? text) === text;
		const expected = room.phase === "playing" && !over && (arrived || moves === n);
		if (cut) lost = !expected && pending.length > Number(arrived);
		cut = false;
		settle(expected);
	}

	function takeBack() {
		settle(false);
		board.mark({ selected: [] });
		board.slideBack();
	}

	/** Says whether the message was news. @param {Message} message */
	function hear(message) {
		if (message.type === "room" || (message.type === "moved" && message.seat === room.seat)) {
			if (message.type === "room") resume();
			else settle(sent && `${message.move}` === `${pending[0].move}`);
			hint = [];
			hintAt = player().ready_t + HINT_AFTER_MS + EARLY_MS;
		} else if (message.type === "hint") hint = mode.hinted(message.move, player(), room.settings);
		else if (message.type === "dropped") cut = true;
		else if (message.type === "ended") {
			hint = [];
			if (pending.length) takeBack();
			else board.mark({ selected: [] });
		} else if (message.type === "error" && message.re === "hint") hintAt = clock() + HINT_RETRY_MS;
		else if (message.type === "error" && message.re === "move") {
			// A `room` follows the first, and a `moved` has gone before the second.
			if (message.code === "unavailable") cut = true;
			else if (message.code !== "stale_move") takeBack();
		} else return false;
		return true;
	}

	function endLesson() {
		pointer?.hide();
		taught = null;
	}

	function trouble() {
		if (lost) return t("move.lost");
		if (!cut || room.phase !== "playing" || player().over) return "";
		return t(pending.length ? "move.kept" : "move.paused");
	}

	/** Until the next move is to be sent, the board comes free, or a hint is due. @returns {Rest} */
	function rest(/** @type {number} */ now) {
		if (!live(Infinity)) return Infinity;
		const { ready_t } = player();
		const due = pending.length ? [ready_t - lead()] : [ready_t - EARLY_MS, hintAt];
		return Math.min(...due.filter((time) => time > now)) - now;
	}

	return {
		parts: input.parts ?? [],

		/** @param {Room} next @param {Message} message */
		update(next, message) {
			room = next;
			if (taught !== null && (taught !== player().moves || room.result)) endLesson();
			if (hear(message)) wake();
		},

		/** Points at the player's next move on a board of gems, and allows no other until it is made.
		 * @param {number[] | null} move null lifts the lesson @param {string} [caption] */
		teach(move, caption = "") {
			if (!move) return endLesson();
			pointer ??= createPointer(board, frame);
			pointer.show(move, mode.hinted(move, player(), room.settings), caption);
			taught = player().moves;
		},

		/** @returns {Rest} */
		tick() {
			const now = clock();
			if (!focused && element.isConnected && room.phase === "playing") {
				focused = true;
				element.focus({ preventScroll: true });
			}
			tell(trouble());
			const steering = input.tick?.() ?? Infinity;
			sendIfDue();
			const free = !pending.length && readyIn(EARLY_MS);
			element.classList.toggle("free", free);
			const wanted = preferences.hints && !room.rated && taught === null;
			if (free && wanted && clock() >= hintAt) {
				hintAt = Infinity;
				session.send({ type: "hint" });
			}
			const shown = wanted && hint.length > 0 && !input.outdatesHint?.();
			if (shown !== hinting) board.mark({ hint: shown ? hint : [] });
			hinting = shown;
			return Math.min(steering, rest(now));
		},

		stop() {
			element.inert = true;
			stopping.abort();
		},
	};
}
