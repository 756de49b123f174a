'use strict';
// Cells, and what every game has.

// A cell is stored as the byte of its own character; two tables give its colour and its kind.
const EMPTY = 0x2e, DEAL = 0x3f, STAR = 0x2a, STONE = 0x6f, KEY = 0x6b;
const WEAKEST_CRATE = 0x4c, STRONGEST_CRATE = 0x4e;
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
const FALLS = GEM.slice();
FALLS[STONE] = FALLS[KEY] = 1;

class IllegalMove extends Error {}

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

  get stones() { return this.cells.filter((c) => c === STONE).length; }

  isGem(i) { return Number.isInteger(i) && i >= 0 && i < this.size && GEM[this.cells[i]] === 1; }
}

module.exports = { EMPTY, DEAL, STAR, STONE, KEY, WEAKEST_CRATE, STRONGEST_CRATE, PLAIN, ROW, COLUMN, BOMB, BASE, COLOUR, KIND, GEM, FALLS, CHAR, IllegalMove, Game };
