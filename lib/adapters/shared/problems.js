'use strict';

const path = require('path');
const { codeFrame } = require('../../base/excerpt');
const { Positions } = require('../../base/positions');
const { firstWord, lineOffsets } = require('./component');

/** @typedef {import('./component').Block} Block */
/** @typedef {{ msg: string, start?: number, end?: number }} Diagnostic */

/** The text may end up in a browser's overlay or a log file. */
const NO_COLORS = { dim: String, red: String };

/** @type {(text: string, start: number, end: number) => string} */
const frame = (text, start, end) => codeFrame({ text, start, end }, new Positions(text), NO_COLORS);

/**
 * A diagnostic as a person reads it: its place in the file, the explanation, and the lines around.
 * @type {(diagnostic: Diagnostic, block: Block, html: string) => string}
 */
function describe(diagnostic, block, html) {
  // What has no range is about the template as a whole.
  const start = Math.min(diagnostic.start ?? Math.max(html.search(/\S/), 0), html.length);
  const end = Math.min(Math.max(diagnostic.end ?? start, start), html.length);
  const offsets = lineOffsets(block, html);
  const inFile = (/** @type {number} */ offset) => {
    const lines = html.slice(0, offset).split('\n');
    return offsets ? offsets[lines.length - 1] + lines[lines.length - 1].length : firstWord(block);
  };

  const { line, column } = new Positions(block.text).at(inFile(start));
  const excerpt = offsets
    ? frame(block.text, inFile(start), inFile(end))
    : `  In the rendered HTML:\n${frame(html, start, end)}`;
  return `${path.relative(process.cwd(), block.file)}:${line}:${column}: ${diagnostic.msg.trim()}\n\n${excerpt}\n`;
}

module.exports = { describe };
