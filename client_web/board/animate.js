// Turns the server's steps into scenes. All of it is pure: a scene depends only on the time.

import { EMPTY, isGem } from "./gems.js";

export const SWAP_MS = 110;
const SLIDE_BACK_MS = 200;
const SPARK_MS = 380;
const SHUFFLE_MS = 300;
/** The share of a step in which gems vanish. In the rest, the others fall. */
const CLEARING = 0.3;

/** @param {number} p */
const smooth = (p) => p * p * (3 - 2 * p);
/** Speeds up, lands, and hops once. @param {number} p */
const drop = (p) => (p < 0.8 ? (p / 0.8) ** 2 : 1 - 4 * (p - 0.8) * (1 - p));
/** @param {number} cell @param {number} width */
const place = (cell, width) => ({ x: cell % width, y: Math.floor(cell / width) });

/**
 * A board's gems in their cells, but for what `adjust` changes.
 * @param {Iterable<string>} cells @param {number} width
 * @param {(cell: number) => Partial<Figure> | false} [adjust]
 * @returns {Scene}
 */
export function still(cells, width, adjust) {
  const figures = [...cells].flatMap((gem, cell) =>
    isGem(gem) ? { gem, ...place(cell, width), scale: 1, ...adjust?.(cell) } : [],
  );
  return { figures, sparks: [] };
}

/** @param {number} from @param {number} to @param {number} p @param {number} width */
function between(from, to, p, width) {
  const [a, b] = [place(from, width), place(to, width)];
  return { x: a.x + (b.x - a.x) * p, y: a.y + (b.y - a.y) * p };
}

/** @param {Iterable<string>} cells @param {number} width @param {Pair} pair @param {number} p */
function swapping(cells, width, [a, b], p) {
  const lift = 0.18 * Math.sin(Math.PI * p);
  return still(cells, width, (cell) => {
    if (cell === a) return { ...between(a, b, p, width), scale: 1 + lift };
    return cell === b && { ...between(b, a, p, width), scale: 1 - lift };
  });
}

/**
 * A swap that the server has not accepted. It stays exchanged until `refusedAt`, then slides back.
 * @param {string} board @param {number} width @param {Pair} pair @returns {Motion}
 */
export function leanMotion(board, width, pair, refusedAt = Infinity) {
  const turn = Math.max(refusedAt, SWAP_MS);
  return {
    duration: turn + SLIDE_BACK_MS,
    at(elapsed) {
      const p = Math.min(1, elapsed / SWAP_MS, 1 - (elapsed - turn) / SLIDE_BACK_MS);
      return swapping(board, width, pair, smooth(p));
    },
  };
}

/**
 * An accepted move, from the board `before` it. Each step takes the time that it keeps a board busy.
 * @param {string} before @param {Moved} moved @param {Settings} settings @returns {Motion}
 */
export function moveMotion(before, moved, { width, pace_ms }) {
  /** @type {{start: number, length: number, scene: (p: number) => Scene}[]} */
  const parts = [];
  /** @type {{start: number, gem: string, x: number, y: number}[]} */
  const bursts = [];
  const cells = [...before];
  let end = 0;

  /** Adds a part that draws the cells as they are now.
   * @param {number} length @param {(cells: string[], p: number) => Scene} scene */
  function add(length, scene) {
    const snapshot = [...cells];
    parts.push({ start: end, length, scene: (p) => scene(snapshot, p) });
    end += length;
  }

  for (const step of moved.steps) {
    const { swapped, placed = [], cleared = [], made = [], falls = [], new: fresh = [] } = step;
    if (swapped) {
      const [a, b] = swapped;
      add(SWAP_MS, (now, p) => swapping(now, width, swapped, smooth(p)));
      [cells[a], cells[b]] = [cells[b], cells[a]];
    }
    for (const [cell, gem] of placed) cells[cell] = gem;

    for (const cell of cleared)
      bursts.push({ start: end, gem: cells[cell], ...place(cell, width) });
    add(pace_ms * CLEARING, (now, p) =>
      still(now, width, (cell) => cleared.includes(cell) && { scale: (1 - p) * (1 + 2 * p) }),
    );
    for (const cell of cleared) cells[cell] = EMPTY;
    for (const [cell, gem] of made) cells[cell] = gem;

    const origins = fall(cells, falls, fresh, width);
    add(pace_ms * (1 - CLEARING), (now, p) =>
      still(now, width, (cell) => {
        const { y } = place(cell, width);
        return { y: y + ((origins.get(cell) ?? y) - y) * (1 - drop(p)) };
      }),
    );
  }

  const sparksEnd = (bursts.at(-1)?.start ?? 0) + SPARK_MS;
  if (moved.shuffled) {
    add(SHUFFLE_MS, (now, p) =>
      still(p < 0.5 ? now : moved.board, width, () => ({ scale: smooth(Math.abs(1 - 2 * p)) })),
    );
  }

  return {
    duration: Math.max(end, sparksEnd),
    at(elapsed) {
      const part = parts.find(({ start, length }) => elapsed < start + length);
      const scene = part?.scene((elapsed - part.start) / part.length) ?? still(moved.board, width);
      const sparks = bursts
        .map((burst) => ({ ...burst, progress: (elapsed - burst.start) / SPARK_MS }))
        .filter(({ progress }) => progress >= 0 && progress < 1);
      return { ...scene, sparks };
    },
  };
}

/**
 * Applies a step's falls and new gems to `cells`, and gives the row that each comes from.
 * @param {string[]} cells @param {Pair[]} falls @param {Placed[]} fresh @param {number} width
 */
function fall(cells, falls, fresh, width) {
  /** @type {Map<number, number>} */
  const origins = new Map();
  const before = [...cells];
  for (const [from] of falls) cells[from] = EMPTY;
  for (const [from, to] of falls) {
    cells[to] = before[from];
    origins.set(to, place(from, width).y);
  }
  // New gems queue above their column, the lowest first.
  const queued = Array(width).fill(0);
  for (const [cell, gem] of [...fresh].sort(([a], [b]) => b - a)) {
    cells[cell] = gem;
    origins.set(cell, -++queued[cell % width]);
  }
  return origins;
}
