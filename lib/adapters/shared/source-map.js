'use strict';

const { decode, encode } = require('@jridgewell/sourcemap-codec');
const { Positions } = require('../../base/positions');
const { firstWord, lineOffsets } = require('./component');

/** @typedef {import('../../base/objects').Bag} Bag */

/**
 * Turns a map to the compiled HTML into one to the file that was written.
 * @type {(map: Bag, block: import('./component').Block, html: string) => Bag}
 */
function mapToFile(map, block, html) {
  const positions = new Positions(block.text);
  const lineStarts = lineOffsets(block, html)?.map((offset) => positions.at(offset));
  const blockStart = positions.at(firstWord(block));
  const lines = decode(map.mappings);
  for (const segment of lines.flat()) {
    if (segment.length === 1) continue;
    const { line, column } = lineStarts?.[segment[2]] ?? blockStart;
    segment[2] = line - 1;
    segment[3] = column - 1 + (lineStarts ? segment[3] : 0);
  }
  return { version: 3, sources: [block.file], sourcesContent: [block.text], names: map.names, mappings: encode(lines) };
}

module.exports = { mapToFile };
