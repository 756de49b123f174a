'use strict';
// What swap and collapse share: marking, dealing, clearing, falling and stuck boards.

const { EMPTY, DEAL, PLAIN, BASE, KIND, GEM, FALLS, CHAR, Game } = require('./board.js');
const { Stream } = require('./stream.js');

const MAX_ATTEMPTS = 100;

// Scratch space shared by all games: play() is synchronous, so nothing overlaps.
const SCRATCH = 10 * 10;
const marked = new Uint8Array(SCRATCH);
const queue = new Int16Array(SCRATCH); // marked cells, in the order they were marked
const marks = { count: 0 };
const allowed = new Uint8Array(8);

function unmarkAll(size) { marked.fill(0, 0, size); marks.count = 0; }
function mark(cells, i) {
  if (!marked[i] && GEM[cells[i]]) { marked[i] = 1; queue[marks.count++] = i; }
}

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
    const n = marks.count, cleared = new Array(n);
    for (let q = 0; q < n; q++) { cleared[q] = queue[q]; this.cells[queue[q]] = EMPTY; }
    const points = this.settings.scoring === 'square' ? n * n : 10 * n * number;
    this.score += points;
    return { cleared, points };
  }

  // The step in which keys leave, or null. Only a game with obstacles has one.
  keyStep() { return null; }

  fall(step) {
    const { cells, width, size } = this, { refill, kinds } = this.settings;
    const falls = [], fresh = [];
    for (let x = 0; x < width; x++) {
      let to = size - width + x;
      while (to >= 0 && cells[to] !== EMPTY) to -= width;
      // From here on `to` is the lowest empty cell of the column.
      for (let from = to - width; from >= 0; from -= width) {
        if (!FALLS[cells[from]]) continue;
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

module.exports = { SCRATCH, marked, queue, marks, unmarkAll, mark, GemGame };
