'use strict';
// Randomness.

const { createHash } = require('node:crypto');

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

module.exports = { Stream };
