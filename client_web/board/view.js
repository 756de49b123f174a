// One board on the page: its canvas, what it holds, and the motion that it is in.

import { el } from "../dom.js";
import { leanMotion, moveMotion, SWAP_MS, still } from "./animate.js";
import { createPainter } from "./draw.js";
import { isGem } from "./gems.js";

/** @param {string} board @param {Settings} settings @param {Clock} clock */
export function createBoard(board, settings, clock) {
  const { width, height } = settings;
  const element = el("canvas", { className: "board", role: "img" });
  /** @type {Marks} */
  let marks = { selected: [], hint: [] };
  /** `pair` is set while a swap awaits the server's answer.
   * @type {{motion: Motion, start: number, pair?: Pair} | null} */
  let playing = null;
  /** @type {ReturnType<typeof createPainter> | undefined} */
  let paint;
  let stale = true;

  const resizes = new ResizeObserver(([{ contentRect }]) => {
    const size = Math.round((contentRect.width * devicePixelRatio) / width);
    paint = size ? createPainter(element, board, width, size) : undefined;
    stale = true;
    draw();
  });
  resizes.observe(element);

  function draw() {
    const now = clock();
    if (playing && now >= playing.start + playing.motion.duration) {
      playing = null;
      stale = true;
    }
    if (!paint || !(stale || playing || marks.hint.length)) return;
    const scene = playing?.motion.at(Math.max(0, now - playing.start)) ?? still(board, width);
    paint(scene, marks, now);
    if (!stale) return;
    stale = false;
    element.ariaBusy = String(playing !== null);
    element.dataset.hint = marks.hint.join();
    if (!playing) element.dataset.board = board;
  }

  /** @param {Partial<Marks>} changes */
  function mark(changes) {
    marks = { ...marks, ...changes };
    stale = true;
  }

  /** Jumps to `next`, with no motion. @param {string} next */
  function show(next) {
    board = next;
    playing = null;
    mark({ selected: [], hint: [] });
  }

  return {
    element,
    draw,
    mark,
    show,
    selected: () => marks.selected,
    stop: () => resizes.disconnect(),

    /** Animates a move from its own time on, so one that is heard of late is joined midway.
     * @param {Moved} moved */
    play(moved) {
      const now = clock();
      const shownFrom = playing?.pair ? Math.max(playing.start, now - SWAP_MS) : now;
      const motion = moveMotion(board, moved, settings);
      show(moved.board);
      playing = { motion, start: Math.min(moved.t, shownFrom) };
    },

    /** Starts a swap ahead of the server's answer. @param {Pair} pair */
    lean(pair) {
      playing = { motion: leanMotion(board, width, pair), start: clock(), pair };
      stale = true;
    },

    slideBack() {
      if (!playing?.pair) return;
      const { pair, start } = playing;
      playing = { motion: leanMotion(board, width, pair, clock() - start), start };
    },

    /** Where a pointer is, in cells. @param {PointerEvent} event */
    locate({ clientX, clientY }) {
      const box = element.getBoundingClientRect();
      return {
        x: ((clientX - box.left) / box.width) * width,
        y: ((clientY - box.top) / box.height) * height,
      };
    },

    /** The index of the cell there, if it holds a gem. @param {number} x @param {number} y */
    gemAt(x, y) {
      const inside = x >= 0 && x < width && y >= 0 && y < height;
      return inside && isGem(board[y * width + x]) ? y * width + x : null;
    },
  };
}
