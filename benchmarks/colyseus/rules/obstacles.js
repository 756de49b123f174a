'use strict';
// Stones, crates and keys, for a mode with falling gems.

const { EMPTY, STONE, KEY, WEAKEST_CRATE, STRONGEST_CRATE, CHAR } = require('./board.js');

const HOLE = 0x23, KEY_POINTS = 100;

const isCrate = (c) => c >= WEAKEST_CRATE && c <= STRONGEST_CRATE;

const withObstacles = (Mode) => class extends Mode {
  blasts = []; // of the step that is being played

  // How many columns and how many rows lie between two cells.
  apart(i, j) {
    const { width } = this;
    return [Math.abs((i % width) - (j % width)), Math.abs(Math.floor(i / width) - Math.floor(j / width))];
  }

  markAround(centre, dx, dy) {
    this.blasts.push([centre, dx, dy]);
    super.markAround(centre, dx, dy);
  }

  isHit(i, gems) {
    const touched = gems.some((gem) => {
      const [x, y] = this.apart(gem, i);
      return x + y === 1;
    });
    return touched || this.blasts.some(([centre, dx, dy]) => {
      const [x, y] = this.apart(centre, i);
      return x <= dx && y <= dy;
    });
  }

  clear(number) {
    const { cells } = this, step = super.clear(number), gems = [...step.cleared], cracked = [];
    for (const i of this.where((c) => c === STONE || isCrate(c))) {
      if (!this.isHit(i, gems)) continue;
      if (cells[i] === STONE || cells[i] === WEAKEST_CRATE) { cells[i] = EMPTY; step.cleared.push(i); }
      else cracked.push([i, CHAR[--cells[i]]]);
    }
    if (cracked.length) step.cracked = cracked;
    this.blasts = [];
    return step;
  }

  keyStep() {
    const { cells, width, size } = this;
    const atBottom = (i) => i + width >= size || (cells[i + width] === HOLE && atBottom(i + width));
    const cleared = this.where((c) => c === KEY).filter(atBottom);
    if (!cleared.length) return null;
    for (const i of cleared) cells[i] = EMPTY;
    const step = { cleared, points: KEY_POINTS * cleared.length };
    this.score += step.points;
    this.fall(step);
    return step;
  }
};

module.exports = { withObstacles };
