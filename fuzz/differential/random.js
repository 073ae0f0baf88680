'use strict';

/** A seeded generator (xorshift32), so that any case can be made again from its number. */
class Random {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
    for (let warmUp = 0; warmUp < 4; warmUp++) this.below(2);
  }

  below(limit) {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor(((this.state >>> 0) / 2 ** 32) * limit);
  }

  chance(probability) {
    return this.below(10_000) < probability * 10_000;
  }

  /** One of the choices. A function among them is called. */
  pick(choices) {
    const choice = choices[this.below(choices.length)];
    return typeof choice === 'function' ? choice() : choice;
  }

  /** Up to `most` results of `make`, joined. */
  several(most, make, separator = '') {
    return Array.from({ length: this.below(most + 1) }, make).join(separator);
  }
}

module.exports = { Random };
