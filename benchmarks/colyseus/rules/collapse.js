'use strict';
// Collapse mode.

const { COLOUR, GEM, IllegalMove } = require('./board.js');
const { marked, queue, marks, unmarkAll, mark, GemGame } = require('./gems.js');

class CollapseGame extends GemGame {
  allows() { return true; }

  hasRun() { return false; }

  // Marks the region of an unmarked gem and returns its size.
  flood(start) {
    const { cells, width, size } = this, first = marks.count, colour = COLOUR[cells[start]];
    mark(cells, start);
    for (let q = first; q < marks.count; q++) {
      const i = queue[q], x = i % width;
      if (x > 0 && COLOUR[cells[i - 1]] === colour) mark(cells, i - 1);
      if (x < width - 1 && COLOUR[cells[i + 1]] === colour) mark(cells, i + 1);
      if (i >= width && COLOUR[cells[i - width]] === colour) mark(cells, i - width);
      if (i + width < size && COLOUR[cells[i + width]] === colour) mark(cells, i + width);
    }
    return marks.count - first;
  }

  // Lists one move for every cell of every big enough region into `out`; with null, stops at the first.
  findMoves(out) {
    unmarkAll(this.size);
    for (let i = 0; i < this.size; i++) {
      if (marked[i] || !GEM[this.cells[i]]) continue;
      const n = this.flood(i);
      if (n < 3) continue;
      if (!out) return true;
      for (let q = marks.count - n; q < marks.count; q++) out.push([queue[q]]);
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
    const steps = [step];
    for (let next = this.keyStep(); next; next = this.keyStep()) steps.push(next);
    this.settle(!this.findMoves(null));
    return steps;
  }
}

module.exports = { CollapseGame };
