'use strict';
// Ice and goals, for a mode with falling gems.

const { COLOUR } = require('./board.js');
const { queue, marks } = require('./gems.js');

const withGoals = (Mode) => class extends Mode {
  ice = this.settings.ice ? [...this.settings.ice.join('')] : undefined;
  wanted = { ...this.settings.goals?.collect };

  get left() {
    const { goals } = this.settings, count = (pattern) => (this.board.match(pattern) ?? []).length;
    if (!goals) return undefined;
    const left = { ...this.wanted };
    if (goals.ice) left.ice = this.ice.reduce((sum, layers) => sum + (Number(layers) || 0), 0);
    if (goals.stones) left.stones = count(/[oLMN]/g);
    if (goals.keys) left.keys = count(/k/g);
    if (goals.empty) left.empty = count(/[^.#]/g);
    return left;
  }

  clear(number) {
    const gems = [...queue.subarray(0, marks.count)];
    for (const i of gems) if (this.wanted[COLOUR[this.cells[i]]]) this.wanted[COLOUR[this.cells[i]]]--;
    const step = super.clear(number), thawed = this.ice ? gems.filter((i) => this.ice[i] !== '.') : [];
    for (const i of thawed) this.ice[i] = this.ice[i] === '2' ? '1' : '.';
    if (thawed.length) step.thawed = thawed;
    return step;
  }

  play(move) {
    const steps = super.play(move), { left } = this;
    if (left && Object.values(left).every((count) => count === 0)) this.over = true;
    return steps;
  }
};

module.exports = { withGoals };
