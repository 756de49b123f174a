'use strict';
// Swap mode.

const { STAR, PLAIN, ROW, COLUMN, BOMB, BASE, COLOUR, KIND, GEM, CHAR, IllegalMove } = require('./board.js');
const { SCRATCH, marked, queue, marks, unmarkAll, mark, GemGame } = require('./gems.js');

const MAX_STEPS = 50;

const rowRun = new Uint8Array(SCRATCH); // length of the row run a cell lies in, or 0
const columnRun = new Uint8Array(SCRATCH);
const counts = new Uint8Array(9);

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
    const steps = this.resolve(move);
    this.settle((steps.length === MAX_STEPS && this.hasRun()) || !this.findMoves(null));
    return steps;
  }

  // The steps of a move, without the test for a stuck board.
  resolve(move) {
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
    while (steps.length < MAX_STEPS) {
      const step = this.hasRun() ? this.runStep(steps.length + 1, a, b) : this.keyStep();
      if (!step) break;
      steps.push(step);
    }
    steps[0].swapped = [a, b];
    return steps;
  }

  comboStep(a, b) {
    const { cells, size } = this, p = cells[a], q = cells[b], fired = [];
    unmarkAll(size);
    mark(cells, a); mark(cells, b);
    if (KIND[p] !== PLAIN) fired.push([a, CHAR[p]]);
    if (KIND[q] !== PLAIN) fired.push([b, CHAR[q]]);
    if (p === STAR && q === STAR) {
      this.markAround(b, size, size);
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
      const first = marks.count, colour = COLOUR[cells[seed]];
      let longestRow = 0, longestColumn = 0, crossing = size, swapped = -1;
      mark(cells, seed);
      for (let q = first; q < marks.count; q++) {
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
      const length = marks.count - first;
      if (!this.settings.specials || length === 3) continue;
      const special = longestRow >= 5 || longestColumn >= 5 ? STAR
        : BASE[longestRow && longestColumn ? BOMB : longestRow ? ROW : COLUMN] + colour;
      // With no crossing the group is one run, and was marks.count in rising order from its lowest cell.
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
    for (let q = first; q < marks.count; q++) {
      const i = queue[q], kind = KIND[cells[i]];
      if (kind === PLAIN) continue;
      fired.push([i, CHAR[cells[i]]]);
      if (kind === ROW) this.markAround(i, size, 0);
      else if (kind === COLUMN) this.markAround(i, 0, size);
      else if (kind === BOMB) this.markAround(i, 1, 1);
      else this.markCommonest();
    }
  }

  // Every blast, and nothing else, is marked through this.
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

module.exports = { SwapGame };
