// The seated player's side of a race: sends their moves, takes back refused ones, asks for hints.

import { modes } from "./modes/index.js";
import { preferences } from "./preferences.js";
import { me } from "./state.js";

/** A move made this close to the end of a cascade is kept. */
const KEEP_MS = 700;
/** A move is sent to arrive this early, so an error in our clock costs no time. */
const EARLY_MS = 100;
/** The server holds a move for at most 500 ms, and refuses an earlier one. */
const EARLIEST_MS = 450;
const HINT_AFTER_MS = 5000;
const HINT_RETRY_MS = 500;

/** @param {Room} room @param {BoardView} board @param {Socket} socket @param {Clock} clock */
export function createControls(room, board, socket, clock) {
  const mode = modes[room.settings.mode];
  const { element } = board;
  /** The move that awaits its time, or the server's answer. @type {Move | null} */
  let pending = null;
  let sent = false;
  let hintAt = 0;
  /** @type {number[]} */
  let hint = [];
  let hinting = false;
  let focused = false;
  element.tabIndex = 0;

  /** Whether the board will take a move within `ms`. @param {number} ms */
  function readyIn(ms) {
    const player = me(room);
    if (!player || player.over || room.phase !== "playing") return false;
    return socket.online() && clock() >= player.ready_t - ms;
  }

  function sendIfDue() {
    const lead = Math.min(EARLIEST_MS, socket.trip() / 2 + EARLY_MS);
    if (pending === null || sent || !readyIn(lead)) return;
    sent = true;
    socket.send({ type: "move", n: me(room)?.moves ?? 0, move: pending });
  }

  mode.listen(board, {
    open: () => pending === null && readyIn(KEEP_MS),
    play(move) {
      [pending, sent] = [move, false];
      sendIfDue();
    },
  });

  return {
    /** @param {Room} next @param {ServerMessage} message */
    update(next, message) {
      room = next;
      if (message.type === "room" || (message.type === "moved" && message.seat === room.seat)) {
        [pending, hint] = [null, []];
        hintAt = (me(room)?.ready_t ?? 0) + HINT_AFTER_MS + EARLY_MS;
      } else if (message.type === "hint") hint = mode.hinted(message.move);
      else if (message.type === "ended") {
        hint = [];
        board.mark({ selected: [] });
        board.slideBack();
      } else if (message.type === "error" && message.re === "hint") {
        hintAt = clock() + HINT_RETRY_MS;
      } else if (message.type === "error" && message.re === "move") {
        pending = null;
        board.slideBack();
      }
    },

    tick() {
      if (!focused && element.isConnected && room.phase === "playing") {
        focused = true;
        element.focus({ preventScroll: true });
      }
      sendIfDue();
      const free = pending === null && readyIn(EARLY_MS);
      element.classList.toggle("free", free);
      if (free && preferences.hints && clock() >= hintAt) {
        hintAt = Infinity;
        socket.send({ type: "hint" });
      }
      const shown = preferences.hints && hint.length > 0;
      if (shown !== hinting) board.mark({ hint: shown ? hint : [] });
      hinting = shown;
    },

    stop() {
      element.inert = true;
    },
  };
}
