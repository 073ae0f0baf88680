'use strict';

/** Finds the line and column of offsets in one text. Both count from 1, and columns in UTF-16 units. */
class Positions {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
    // An editor does not show a BOM.
    this.lineStarts = [text.startsWith('\uFEFF') ? 1 : 0];
    for (const match of text.matchAll(/\r\n?|\n/g)) this.lineStarts.push(match.index + match[0].length);
  }

  /** @param {number} offset */
  nextWord(offset) {
    return offset + Math.max(this.text.slice(offset).search(/\S/), 0);
  }

  /** @param {number} offset */
  at(offset) {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: Math.max(offset - this.lineStarts[low], 0) + 1 };
  }
}

module.exports = { Positions };
