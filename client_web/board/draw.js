// Draws a scene on a canvas. The pen's unit is one cell.

import { describe, HOLE } from "./gems.js";
import { createSprites } from "./sprites.js";

const SHARDS = 6;

/**
 * Sizes `canvas` for cells of `size` pixels, and returns the function that draws on it.
 * @param {HTMLCanvasElement} canvas @param {string} board @param {number} width @param {number} size
 */
export function createPainter(canvas, board, width, size) {
  const height = board.length / width;
  canvas.width = width * size;
  canvas.height = height * size;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(size, size);
  const sprite = createSprites(size);
  const style = getComputedStyle(canvas);
  const [even, odd, selected, hint] = ["tile-even", "tile-odd", "selected", "hint"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );

  /** @param {number} cell */
  function traceTile(cell) {
    pen.beginPath();
    pen.roundRect((cell % width) + 0.03, Math.floor(cell / width) + 0.03, 0.94, 0.94, 0.16);
  }

  /** @param {number[]} cells @param {string} colour @param {number} strength */
  function highlight(cells, colour, strength) {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = 0.05;
    for (const cell of cells) {
      traceTile(cell);
      pen.globalAlpha = 0.35 * strength;
      pen.fill();
      pen.globalAlpha = strength;
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }

  /** @param {Spark} spark */
  function drawSpark({ gem, x, y, progress }) {
    const reach = 0.85 * (1 - (1 - progress) ** 3);
    const radius = 0.11 * (1 - progress);
    pen.fillStyle = `hsl(${describe(gem).hue} 100% ${90 - 35 * progress}%)`;
    for (let i = 0; i < SHARDS; i++) {
      const angle = (2 * Math.PI * i) / SHARDS + x + 2 * y;
      const [dx, dy] = [reach * Math.cos(angle), reach * Math.sin(angle)];
      pen.beginPath();
      pen.ellipse(x + 0.5 + dx, y + 0.5 + dy, 1.6 * radius, radius, angle, 0, 2 * Math.PI);
      pen.fill();
    }
  }

  for (const [cell, character] of [...board].entries()) {
    if (character === HOLE) continue;
    pen.fillStyle = ((cell % width) + Math.floor(cell / width)) % 2 ? odd : even;
    traceTile(cell);
    pen.fill();
  }
  const tiles = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
  tiles.getContext("2d")?.drawImage(canvas, 0, 0);

  /** @param {Scene} scene @param {Marks} marks @param {number} time */
  return (scene, marks, time) => {
    pen.clearRect(0, 0, width, height);
    pen.drawImage(tiles, 0, 0, width, height);
    highlight(marks.hint, hint, 0.65 + 0.35 * Math.sin(time / 160));
    highlight(marks.selected, selected, 1);
    for (const { gem, x, y, scale } of scene.figures) {
      const inset = (1 - scale) / 2;
      pen.drawImage(sprite(gem), x + inset, y + inset, scale, scale);
    }
    scene.sparks.forEach(drawSpark);
  };
}
