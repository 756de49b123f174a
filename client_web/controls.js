// The seated player's side of a race: sends their moves, takes back refused ones, asks for hints.

import { modes } from "./modes/index.js";
import { me } from "./state.js";

/** The server holds a move that is a little early, so an error in our clock costs no time. */
const EARLY_MS = 100;
const HINT_AFTER_MS = 5000;
const HINT_RETRY_MS = 500;

/** @param {Room} room @param {BoardView} board @param {Socket} socket @param {Clock} clock */
export function createControls(room, board, socket, clock) {
  const mode = modes[room.settings.mode];
  let awaitingAnswer = false;
  let hintAt = 0;

  function free() {
    const player = me(room);
    if (!player || player.over || room.phase !== "playing") return false;
    return socket.online() && !awaitingAnswer && clock() >= player.ready_t - EARLY_MS;
  }

  /** @param {Move} move */
  function play(move) {
    awaitingAnswer = true;
    socket.send({ type: "move", n: me(room)?.moves ?? 0, move });
  }

  return {
    /** @param {Room} next @param {ServerMessage} message */
    update(next, message) {
      room = next;
      if (message.type === "room" || (message.type === "moved" && message.seat === room.seat)) {
        awaitingAnswer = false;
        hintAt = (me(room)?.ready_t ?? 0) + HINT_AFTER_MS + EARLY_MS;
      } else if (message.type === "hint") board.mark({ hint: mode.hinted(message.move) });
      else if (message.type === "ended") board.mark({ hint: [], selected: [] });
      else if (message.type === "error" && message.re === "hint") hintAt = clock() + HINT_RETRY_MS;
      else if (message.type === "error" && message.re === "move") {
        awaitingAnswer = false;
        board.slideBack();
      }
    },
    tick() {
      board.element.classList.toggle("free", free());
      if (free() && clock() >= hintAt) {
        hintAt = Infinity;
        socket.send({ type: "hint" });
      }
    },
    stop: mode.listen(board, { free, play }),
  };
}
