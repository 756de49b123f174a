'use strict';
// The gemrace rules, version 1, written from the text of rules.md alone. No dependencies.
// Not here: settings validation and the race (clock, pace, target, the `moves` limit).

const { createHash } = require('node:crypto');

// A cell is stored as the byte of its own character; two tables give its colour and its kind.
const EMPTY = 0x2e, DEAL = 0x3f, STAR = 0x2a;
const PLAIN = 1, ROW = 2, COLUMN = 3, BOMB = 4, RAINBOW = 5, HOLE = 6;
const BASE = [0, 0x30, 0x60, 0x40, 0x72]; // character of (kind, colour) = BASE[kind] + colour
const COLOUR = new Uint8Array(128), KIND = new Uint8Array(128), GEM = new Uint8Array(128);
const CHAR = Array.from({ length: 128 }, (_, c) => String.fromCharCode(c));
for (let kind = PLAIN; kind <= BOMB; kind++) {
  for (let colour = 1; colour <= 8; colour++) {
    const c = BASE[kind] + colour;
    COLOUR[c] = colour; KIND[c] = kind; GEM[c] = 1;
  }
}
KIND[STAR] = RAINBOW; GEM[STAR] = 1; KIND[0x23] = HOLE;

const MAX_STEPS = 50, MAX_ATTEMPTS = 100, MAX_LETTERS = 400;
const DEFAULTS = {
  swap: { width: 8, height: 8, level: null, kinds: 6, specials: true, refill: true, scoring: 'cascade', deadlock: 'shuffle' },
  collapse: { width: 8, height: 8, level: null, kinds: 4, refill: true, scoring: 'square', deadlock: 'shuffle' },
  blocks: { width: 10, height: 20 },
};

class IllegalMove extends Error {}

class Stream {
  constructor(label, seed) {
    this.label = label; this.seed = seed; this.k = 0; this.block = null; this.at = 32;
  }

  below(n) {
    const limit = 256 - (256 % n);
    for (;;) {
      if (this.at === 32) {
        this.block = createHash('sha256').update(`${this.label}/${this.k++}/${this.seed}`, 'utf8').digest();
        this.at = 0;
      }
      const b = this.block[this.at++];
      if (b < limit) return b % n;
    }
  }
}

// Scratch space shared by all games: play() is synchronous, so nothing overlaps.
const SCRATCH = 16 * 24;
const marked = new Uint8Array(SCRATCH);
const queue = new Int16Array(SCRATCH);    // marked cells, in the order they were marked
const rowRun = new Uint8Array(SCRATCH);   // length of the row run a cell lies in, or 0
const columnRun = new Uint8Array(SCRATCH);
const allowed = new Uint8Array(8);
const counts = new Uint8Array(9);
let queued = 0;

function unmarkAll(size) { marked.fill(0, 0, size); queued = 0; }
function mark(cells, i) {
  if (!marked[i] && GEM[cells[i]]) { marked[i] = 1; queue[queued++] = i; }
}

class Game {
  constructor(seed, settings) {
    this.seed = seed;
    this.settings = settings;
    this.width = settings.width;
    this.height = settings.height;
    this.size = this.width * this.height;
    this.cells = Buffer.alloc(this.size, EMPTY);
    this.score = 0;
    this.over = false;
    this.shuffled = false; // whether the last move ended in a deal that succeeded
  }

  get board() { return this.cells.toString('latin1'); }

  isGem(i) { return Number.isInteger(i) && i >= 0 && i < this.size && GEM[this.cells[i]] === 1; }
}

// What swap and collapse share: dealing, clearing, falling and stuck boards.
class GemGame extends Game {
  constructor(seed, settings) {
    super(seed, settings);
    this.shuffleStream = new Stream('shuffle', seed);
    this.refills = Array.from({ length: this.width }, (_, x) => new Stream(`refill${x}`, seed));
    if (settings.level) this.cells.write(settings.level.join(''), 'latin1');
    else this.cells.fill(DEAL);
    if (!this.deal(this.where((c) => c === DEAL), new Stream('deal', seed))) {
      throw new Error('the level cannot be dealt');
    }
  }

  where(test) {
    const found = [];
    for (let i = 0; i < this.size; i++) if (test(this.cells[i])) found.push(i);
    return found;
  }

  deal(indexes, stream) {
    const cells = this.cells, before = Buffer.from(cells), kinds = this.settings.kinds;
    attempts: for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      for (const i of indexes) cells[i] = EMPTY;
      for (const i of indexes) {
        let n = 0;
        for (let colour = 1; colour <= kinds; colour++) if (this.allows(i, colour)) allowed[n++] = colour;
        if (n === 0) continue attempts;
        cells[i] = BASE[PLAIN] + allowed[stream.below(n)];
      }
      if (!this.hasRun() && this.findMoves(null)) return true;
    }
    before.copy(cells);
    return false;
  }

  legalMoves() {
    const moves = [];
    if (!this.over) this.findMoves(moves);
    return moves;
  }

  // Removes the marked gems and scores them.
  clear(number) {
    const n = queued, cleared = new Array(n);
    for (let q = 0; q < n; q++) { cleared[q] = queue[q]; this.cells[queue[q]] = EMPTY; }
    const points = this.settings.scoring === 'square' ? n * n : 10 * n * number;
    this.score += points;
    return { cleared, points };
  }

  fall(step) {
    const { cells, width, size } = this, { refill, kinds } = this.settings;
    const falls = [], fresh = [];
    for (let x = 0; x < width; x++) {
      let to = size - width + x;
      while (to >= 0 && cells[to] !== EMPTY) to -= width;
      // From here on `to` is the lowest empty cell of the column.
      for (let from = to - width; from >= 0; from -= width) {
        if (!GEM[cells[from]]) continue;
        cells[to] = cells[from]; cells[from] = EMPTY;
        falls.push([from, to]);
        do to -= width; while (cells[to] !== EMPTY);
      }
      if (!refill) continue;
      for (; to >= 0; to -= width) {
        if (cells[to] !== EMPTY) continue;
        cells[to] = BASE[PLAIN] + 1 + this.refills[x].below(kinds);
        fresh.push([to, CHAR[cells[to]]]);
      }
    }
    if (falls.length) step.falls = falls;
    if (fresh.length) step.new = fresh;
  }

  settle(stuck) {
    this.shuffled = stuck && this.settings.deadlock === 'shuffle'
      && this.deal(this.where((c) => KIND[c] === PLAIN), this.shuffleStream);
    this.over = stuck && !this.shuffled;
  }
}

class SwapGame extends GemGame {
  // Whether a gem of this colour at i would lie in a run, whatever i holds now.
  inRun(i, colour) {
    const { cells, width, size } = this, start = i - (i % width), end = start + width;
    let n = 1;
    for (let j = i - 1; j >= start && COLOUR[cells[j]] === colour; j--) n++;
    for (let j = i + 1; j < end && COLOUR[cells[j]] === colour; j++) n++;
    if (n >= 3) return true;
    n = 1;
    for (let j = i - width; j >= 0 && COLOUR[cells[j]] === colour; j -= width) n++;
    for (let j = i + width; j < size && COLOUR[cells[j]] === colour; j += width) n++;
    return n >= 3;
  }

  allows(i, colour) { return !this.inRun(i, colour); }

  // Also leaves every cell's run lengths in rowRun and columnRun.
  hasRun() {
    const { width, height, size } = this;
    rowRun.fill(0, 0, size); columnRun.fill(0, 0, size);
    let found = 0;
    for (let y = 0; y < height; y++) found |= this.scanLine(y * width, 1, width, rowRun);
    for (let x = 0; x < width; x++) found |= this.scanLine(x, width, height, columnRun);
    return found !== 0;
  }

  scanLine(first, stride, length, out) {
    const cells = this.cells;
    let found = 0, colour = 0, n = 0;
    for (let k = 0, i = first; k <= length; k++, i += stride) {
      const next = k < length ? COLOUR[cells[i]] : 0;
      if (next === colour) { n++; continue; }
      if (n >= 3 && colour) {
        found = 1;
        for (let back = 1; back <= n; back++) out[i - back * stride] = n;
      }
      colour = next; n = 1;
    }
    return found;
  }

  // For adjacent cells of a board that has no run, so that any run left passes through a or b.
  canSwap(a, b) {
    const cells = this.cells, p = cells[a], q = cells[b];
    if (!GEM[p] || !GEM[q]) return false;
    if (isCombo(p, q)) return true;
    cells[a] = q; cells[b] = p;
    const run = this.inRun(a, COLOUR[q]) || this.inRun(b, COLOUR[p]);
    cells[a] = p; cells[b] = q;
    return run;
  }

  // Lists every legal move, both ways round, into `out`; with null, stops at the first.
  findMoves(out) {
    const { width, size } = this;
    for (let a = 0; a < size; a++) {
      if (a % width < width - 1 && this.canSwap(a, a + 1)) {
        if (!out) return true;
        out.push([a, a + 1], [a + 1, a]);
      }
      if (a + width < size && this.canSwap(a, a + width)) {
        if (!out) return true;
        out.push([a, a + width], [a + width, a]);
      }
    }
    return false;
  }

  play(move) {
    if (this.over) throw new IllegalMove('the board is over');
    if (!Array.isArray(move) || move.length !== 2) throw new IllegalMove('a move is two cells');
    const { cells, width } = this, a = move[0], b = move[1];
    if (!this.isGem(a) || !this.isGem(b)) throw new IllegalMove('both cells must hold gems');
    const apart = Math.abs(a - b);
    if (apart !== width && !(apart === 1 && Math.max(a, b) % width !== 0)) {
      throw new IllegalMove('the cells are not adjacent');
    }
    if (!this.canSwap(a, b)) throw new IllegalMove('the move makes no run');

    const moved = cells[a];
    cells[a] = cells[b]; cells[b] = moved;
    const steps = [];
    if (isCombo(cells[a], cells[b])) steps.push(this.comboStep(a, b));
    let run;
    while ((run = this.hasRun()) && steps.length < MAX_STEPS) steps.push(this.runStep(steps.length + 1, a, b));
    steps[0].swapped = [a, b];
    this.settle(run || !this.findMoves(null));
    return steps;
  }

  comboStep(a, b) {
    const { cells, size } = this, p = cells[a], q = cells[b], fired = [];
    unmarkAll(size);
    mark(cells, a); mark(cells, b);
    if (KIND[p] !== PLAIN) fired.push([a, CHAR[p]]);
    if (KIND[q] !== PLAIN) fired.push([b, CHAR[q]]);
    if (p === STAR && q === STAR) {
      for (let i = 0; i < size; i++) mark(cells, i);
    } else if (p === STAR || q === STAR) {
      const other = p === STAR ? q : p;
      for (let i = 0; i < size; i++) {
        if (COLOUR[cells[i]] !== COLOUR[other]) continue;
        if (KIND[cells[i]] === PLAIN) cells[i] = other;
        mark(cells, i);
      }
    } else if (KIND[p] === BOMB && KIND[q] === BOMB) {
      this.markAround(b, 2, 2);
    } else {
      const reach = KIND[p] === BOMB || KIND[q] === BOMB ? 1 : 0;
      this.markAround(b, size, reach);
      this.markAround(b, reach, size);
    }
    this.fire(2, fired); // a and b head the queue, and are spent
    const step = this.clear(1);
    step.fired = fired;
    this.fall(step);
    return step;
  }

  // One step over the runs that hasRun() has just found.
  runStep(number, a, b) {
    const { cells, width, size } = this, made = [], fired = [];
    unmarkAll(size);
    for (let seed = 0; seed < size; seed++) {
      if (marked[seed] || !(rowRun[seed] | columnRun[seed])) continue;
      const first = queued, colour = COLOUR[cells[seed]];
      let longestRow = 0, longestColumn = 0, crossing = size, swapped = -1;
      mark(cells, seed);
      for (let q = first; q < queued; q++) {
        const i = queue[q], x = i % width;
        if (rowRun[i]) {
          if (rowRun[i] > longestRow) longestRow = rowRun[i];
          if (x > 0 && COLOUR[cells[i - 1]] === colour) mark(cells, i - 1);
          if (x < width - 1 && COLOUR[cells[i + 1]] === colour) mark(cells, i + 1);
        }
        if (columnRun[i]) {
          if (columnRun[i] > longestColumn) longestColumn = columnRun[i];
          if (i >= width && COLOUR[cells[i - width]] === colour) mark(cells, i - width);
          if (i + width < size && COLOUR[cells[i + width]] === colour) mark(cells, i + width);
          if (rowRun[i] && i < crossing) crossing = i;
        }
        if (number === 1 && (i === a || i === b)) swapped = i;
      }
      const length = queued - first;
      if (!this.settings.specials || length === 3) continue;
      const special = longestRow >= 5 || longestColumn >= 5 ? STAR
        : BASE[longestRow && longestColumn ? BOMB : longestRow ? ROW : COLUMN] + colour;
      // With no crossing the group is one run, and was queued in rising order from its lowest cell.
      const at = swapped >= 0 ? swapped : crossing < size ? crossing : queue[first + (length >> 1)];
      made.push([at, CHAR[special]]);
    }
    this.fire(0, fired);
    const step = this.clear(number);
    if (fired.length) step.fired = fired;
    if (made.length) step.made = made;
    for (const [at, character] of made) cells[at] = character.charCodeAt(0);
    this.fall(step);
    return step;
  }

  // Fires every special in the queue from `first` on, including those that the firing adds.
  fire(first, fired) {
    const { cells, size } = this;
    for (let q = first; q < queued; q++) {
      const i = queue[q], kind = KIND[cells[i]];
      if (kind === PLAIN) continue;
      fired.push([i, CHAR[cells[i]]]);
      if (kind === ROW) this.markAround(i, size, 0);
      else if (kind === COLUMN) this.markAround(i, 0, size);
      else if (kind === BOMB) this.markAround(i, 1, 1);
      else this.markCommonest();
    }
  }

  markAround(centre, dx, dy) {
    const { cells, width, height } = this, cx = centre % width, cy = (centre - cx) / width;
    const x0 = Math.max(0, cx - dx), x1 = Math.min(width - 1, cx + dx), y1 = Math.min(height - 1, cy + dy);
    for (let y = Math.max(0, cy - dy); y <= y1; y++) for (let x = x0; x <= x1; x++) mark(cells, y * width + x);
  }

  // No colour has changed since the step began: nothing is removed before all firing is done.
  markCommonest() {
    const { cells, size } = this;
    counts.fill(0);
    for (let i = 0; i < size; i++) counts[COLOUR[cells[i]]]++;
    let best = 1;
    for (let colour = 2; colour <= 8; colour++) if (counts[colour] > counts[best]) best = colour;
    for (let i = 0; i < size; i++) if (COLOUR[cells[i]] === best) mark(cells, i);
  }
}

function isCombo(p, q) { return p === STAR || q === STAR || (KIND[p] !== PLAIN && KIND[q] !== PLAIN); }

class CollapseGame extends GemGame {
  allows() { return true; }

  hasRun() { return false; }

  // Marks the region of an unmarked gem and returns its size.
  flood(start) {
    const { cells, width, size } = this, first = queued, colour = COLOUR[cells[start]];
    mark(cells, start);
    for (let q = first; q < queued; q++) {
      const i = queue[q], x = i % width;
      if (x > 0 && COLOUR[cells[i - 1]] === colour) mark(cells, i - 1);
      if (x < width - 1 && COLOUR[cells[i + 1]] === colour) mark(cells, i + 1);
      if (i >= width && COLOUR[cells[i - width]] === colour) mark(cells, i - width);
      if (i + width < size && COLOUR[cells[i + width]] === colour) mark(cells, i + width);
    }
    return queued - first;
  }

  // Lists one move for every cell of every big enough region into `out`; with null, stops at the first.
  findMoves(out) {
    unmarkAll(this.size);
    for (let i = 0; i < this.size; i++) {
      if (marked[i] || !GEM[this.cells[i]]) continue;
      const n = this.flood(i);
      if (n < 3) continue;
      if (!out) return true;
      for (let q = queued - n; q < queued; q++) out.push([queue[q]]);
    }
    if (out) out.sort((p, q) => p[0] - q[0]);
    return false;
  }

  play(move) {
    if (this.over) throw new IllegalMove('the board is over');
    if (!Array.isArray(move) || move.length !== 1) throw new IllegalMove('a move is one cell');
    if (!this.isGem(move[0])) throw new IllegalMove('the cell must hold a gem');
    unmarkAll(this.size);
    if (this.flood(move[0]) < 3) throw new IllegalMove('the region has fewer than three gems');
    const step = this.clear(1);
    this.fall(step);
    this.settle(!this.findMoves(null));
    return [step];
  }
}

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

class BlocksGame extends Game {
  constructor(seed, settings) {
    super(seed, settings);
    this.bag = new Stream('bag', seed);
    this.coming = [];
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
    const { cells, width, height } = this, colour = this.coming[0], { box, turns } = PIECES[colour];
    let x = (width - box) >> 1, y = 0, r = 0;
    for (const letter of move) {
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
    this.coming.shift();
    this.topUp();
    const next = PIECES[this.coming[0]];
    this.over = !this.fits(next.turns[0], (width - next.box) >> 1, 0);
    return [step];
  }
}

const MODES = { swap: SwapGame, collapse: CollapseGame, blocks: BlocksGame };

// Settings are taken to be valid; those left out get their defaults. Throws if the first deal fails.
function newGame(seed, settings) {
  const mode = settings?.mode ?? 'swap', all = { ...DEFAULTS[mode], ...settings, mode };
  if (all.level) { all.width = all.level[0].length; all.height = all.level.length; }
  return new MODES[mode](seed, all);
}

module.exports = { newGame, IllegalMove };
