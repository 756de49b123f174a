'use strict';
// Blocks mode, with its hold and its garbage.

const { EMPTY, STONE, PLAIN, BASE, CHAR, IllegalMove, Game } = require('./board.js');
const { Stream } = require('./stream.js');

const MAX_LETTERS = 400;

// PIECES[colour].turns[r] is x0, y0, x1, y1, ... after r clockwise turns.
const PIECES = [
  [0], // no colour 0
  [4, 0, 1, 1, 1, 2, 1, 3, 1], // I
  [2, 0, 0, 1, 0, 0, 1, 1, 1], // O
  [3, 1, 0, 0, 1, 1, 1, 2, 1], // T
  [3, 1, 0, 2, 0, 0, 1, 1, 1], // S
  [3, 0, 0, 1, 0, 1, 1, 2, 1], // Z
  [3, 0, 0, 0, 1, 1, 1, 2, 1], // J
  [3, 2, 0, 0, 1, 1, 1, 2, 1], // L
].map(([box, ...points]) => {
  const turns = [Int8Array.from(points)];
  for (let r = 0; r < 3; r++) turns.push(turns[r].map((_, k, old) => (k % 2 ? old[k - 1] : box - 1 - old[k + 1])));
  return { box, turns };
});
const KICKS = [0, -1, -2].flatMap((dy) => [0, -1, 1, -2, 2].map((dx) => [dx, dy]));
const ROW_POINTS = [0, 100, 300, 500, 800];
const ROW_ATTACKS = [0, 0, 1, 2, 4];

class BlocksGame extends Game {
  constructor(seed, settings) {
    super(seed, settings);
    this.bag = new Stream('bag', seed);
    this.gaps = new Stream('gaps', seed);
    this.coming = [];
    this.held = 0;
    this.attack = 0; // of the last move
    this.topUp();
  }

  get pieces() { return this.coming.slice(0, 4).join(''); }

  topUp() {
    if (this.coming.length >= 4) return;
    const left = [1, 2, 3, 4, 5, 6, 7];
    while (left.length) this.coming.push(left.splice(this.bag.below(left.length), 1)[0]);
  }

  fits(points, left, top) {
    const { cells, width, height } = this;
    for (let k = 0; k < 8; k += 2) {
      const x = left + points[k], y = top + points[k + 1];
      if (x < 0 || x >= width || y < 0 || y >= height || cells[y * width + x] !== EMPTY) return false;
    }
    return true;
  }

  play(move) {
    if (this.over) throw new IllegalMove('the board is over');
    if (typeof move !== 'string' || move.length > MAX_LETTERS) throw new IllegalMove('a move is at most 400 letters');
    const holds = this.settings.hold && move[0] === 'H', taken = holds && !this.held ? 2 : 1;
    const colour = holds ? this.held || this.coming[1] : this.coming[0];
    const { cells, width, height } = this, { box, turns } = PIECES[colour];
    if (holds && !this.enters(colour)) throw new IllegalMove('the piece does not fit');
    let x = (width - box) >> 1, y = 0, r = 0;
    for (const letter of holds ? move.slice(1) : move) {
      if (letter === 'L') x--;
      else if (letter === 'R') x++;
      else if (letter === 'D') y++;
      else if (letter === 'U' || letter === 'C') {
        r = (r + (letter === 'U' ? 1 : 3)) & 3;
        const kick = KICKS.find(([dx, dy]) => this.fits(turns[r], x + dx, y + dy));
        if (kick) { x += kick[0]; y += kick[1]; }
      } else throw new IllegalMove('the letters are L, R, D, U and C');
      if (!this.fits(turns[r], x, y)) throw new IllegalMove('the piece does not fit');
    }
    const points = turns[r], placed = [], cleared = [], falls = [];
    while (this.fits(points, x, y + 1)) y++;
    for (let k = 0; k < 8; k += 2) {
      const i = (y + points[k + 1]) * width + x + points[k];
      cells[i] = BASE[PLAIN] + colour;
      placed.push([i, CHAR[cells[i]]]);
    }

    let rows = 0;
    for (let start = (height - 1) * width; start >= 0; start -= width) {
      const end = start + width;
      let i = start;
      while (i < end && cells[i] !== EMPTY) i++;
      if (i === end) {
        rows++;
        for (i = start; i < end; i++) { cleared.push(i); cells[i] = EMPTY; }
      } else if (rows) {
        for (i = start; i < end; i++) {
          if (cells[i] === EMPTY) continue;
          falls.push([i, i + rows * width]);
          cells[i + rows * width] = cells[i]; cells[i] = EMPTY;
        }
      }
    }

    const step = { placed, points: 10 + ROW_POINTS[rows] };
    if (cleared.length) step.cleared = cleared;
    if (falls.length) step.falls = falls;
    this.score += step.points;
    this.attack = ROW_ATTACKS[rows];
    if (holds) this.held = this.coming[0];
    this.coming.splice(0, taken);
    this.topUp();
    this.over = !this.enters(this.coming[0]);
    return [step];
  }

  enters(colour) {
    const { box, turns } = PIECES[colour];
    return this.fits(turns[0], (this.width - box) >> 1, 0);
  }

  // The rest is what a fight asks of a board.

  get landed() { return Math.floor(this.stones / (this.width - 1)); }

  resolve(move) { return this.play(move); }

  volley(count, t, moves) { return { count, n: moves + 4, gap: this.gaps.below(this.width) }; }

  land(waiting, t, n) {
    const { cells, width, size } = this, gaps = [];
    while (waiting.length && waiting[0].n <= n) {
      const { count, gap } = waiting.shift();
      gaps.push(...Array(count).fill(gap));
    }
    if (!gaps.length) return null;
    const step = { points: 0, cleared: [], falls: [], new: [] }, lift = gaps.length * width;
    cells.forEach((c, i) => {
      if (c === EMPTY) return;
      if (i < lift) step.cleared.push(i);
      else step.falls.push([i, i - lift]);
    });
    for (const gap of gaps) {
      cells.copyWithin(0, width).fill(STONE, size - width);
      cells[size - width + gap] = EMPTY;
    }
    for (let i = size - lift; i < size; i++) if (cells[i] === STONE) step.new.push([i, CHAR[STONE]]);
    this.over = step.cleared.length > 0 || !this.enters(this.coming[0]);
    return step;
  }

  knockout(waiting) {
    if (this.over) return 'topped out';
    return waiting >= this.height ? 'queue' : null;
  }
}

module.exports = { BlocksGame };
