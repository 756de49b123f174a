'use strict';
// Duel mode: swap mode with stones.

const { STONE, PLAIN, KIND, CHAR } = require('./board.js');
const { marks } = require('./gems.js');
const { withObstacles } = require('./obstacles.js');
const { Stream } = require('./stream.js');
const { SwapGame } = require('./swap.js');

const ATTACKS = [0, 0, 0, 0, 3, 5, 5, 6, 6, 8, 8, 10]; // by the gems of step 1
const WAIT_MS = 1000, MOST_LANDING = 8, FATAL_STONES = 20, FATAL_LOAD = 40;

class DuelGame extends withObstacles(SwapGame) {
  constructor(seed, settings) {
    super(seed, settings);
    this.columns = new Stream('stones', seed);
    this.attack = 0; // of the last move
  }

  get landed() { return this.stones; }

  clear(number) {
    if (number === 1) this.attack = ATTACKS[Math.min(marks.count, ATTACKS.length - 1)];
    return super.clear(number);
  }

  volley(count, t) { return { count, t: t + WAIT_MS }; }

  land(waiting, t) {
    const placed = [];
    for (let k = 0; k < MOST_LANDING && waiting.length && waiting[0].t <= t; k++) {
      if (--waiting[0].count === 0) waiting.shift();
      const i = this.highestPlain(this.columns.below(this.width));
      if (i < 0) continue;
      this.cells[i] = STONE;
      placed.push([i, CHAR[STONE]]);
    }
    this.settle(this.hasRun() || !this.findMoves(null));
    return placed.length ? { points: 0, placed } : null;
  }

  highestPlain(column) {
    const { cells, width, size } = this;
    for (let k = 0; k < width; k++) {
      for (let i = (column + k) % width; i < size; i += width) if (KIND[cells[i]] === PLAIN) return i;
    }
    return -1;
  }

  knockout(waiting) {
    if (this.stones >= FATAL_STONES) return 'stones';
    if (this.stones + waiting >= FATAL_LOAD) return 'load';
    return this.over ? 'stuck' : null;
  }
}

module.exports = { DuelGame };
