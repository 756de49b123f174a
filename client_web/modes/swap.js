// Swap mode: a move is two neighbouring gems, tapped in turn or dragged one onto the other.

import { listenToPointer } from "../input/pointer.js";

/** @type {Mode} */
export const swap = {
  advice: "advice.swap",
  hinted: (move) => /** @type {number[]} */ (move),
  listen(board, mover) {
    /** @param {number} a @param {number} b */
    function exchange(a, b) {
      board.mark({ selected: [] });
      board.lean([a, b]);
      mover.play([a, b]);
    }

    return listenToPointer(board, {
      tap(x, y) {
        if (!mover.free()) return;
        const cell = board.gemAt(x, y);
        const [first] = board.selected();
        const around = [
          board.gemAt(x - 1, y),
          board.gemAt(x + 1, y),
          board.gemAt(x, y - 1),
          board.gemAt(x, y + 1),
        ];
        if (cell === null || cell === first) board.mark({ selected: [] });
        else if (around.includes(first)) exchange(first, cell);
        else board.mark({ selected: [cell] });
      },
      drag(x, y, dx, dy) {
        const from = board.gemAt(x, y);
        const to = board.gemAt(x + dx, y + dy);
        if (mover.free() && from !== null && to !== null) exchange(from, to);
      },
    });
  },
};
