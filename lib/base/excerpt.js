'use strict';

// A frame for a terminal. `generateCodeFrame` is Vue's, whose carets drift with CRLF, tabs and wide characters.

const stringWidth = require('string-width');

/** @typedef {{ dim(text: string): string, red(text: string): string }} Colors */

const LINES_BEFORE = 2;
const LINES_AFTER = 1;
const MAX_MARKED_LINES = 3;
/** Of a longer line, in UTF-16 units, only a window is shown. */
const WINDOW = 120;

/** Keeps control characters in a file from steering the terminal. */
const printable = (/** @type {string} */ text) => text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]/gu, '\uFFFD');

const visible = (/** @type {string} */ text) => printable(text).replace(/\t/g, '    ');

/**
 * The part of a line to show, and the carets for `from` to `to`.
 * @type {(line: string, from: number, to: number) => { shown: string, indent: number, width: number }}
 */
function layOut(line, from, to) {
  const left = Math.max(Math.min(from - WINDOW / 3, line.length - WINDOW), 0);
  const right = left + WINDOW;
  const before = visible((left > 0 ? '…' : '') + line.slice(left, from));
  return {
    shown: before + visible(line.slice(from, right)) + (right < line.length ? '…' : ''),
    indent: stringWidth(before),
    width: stringWidth(visible(line.slice(from, Math.min(to, right)))),
  };
}

/**
 * @param {import('./positions').Positions} positions
 * @param {{ start: number, end: number }} range
 * @param {Colors} [colors]
 */
function codeFrame(positions, { start, end }, colors = { dim: String, red: String }) {
  const { text, lineStarts } = positions;
  const first = positions.at(start).line;
  const lastMarked = Math.min(positions.at(Math.max(end - 1, start)).line, first + MAX_MARKED_LINES - 1);
  const last = Math.min(lastMarked + LINES_AFTER, lineStarts.length);
  const gutter = (/** @type {number | string} */ label) =>
    colors.dim(`${String(label).padStart(String(last).length + 2)} |`);

  const rows = [];
  for (let number = Math.max(first - LINES_BEFORE, 1); number <= last; number++) {
    const lineStart = lineStarts[number - 1];
    if (lineStart === text.length && number > first) break;
    const line = text.slice(lineStart, number < lineStarts.length ? lineStarts[number] : text.length).trimEnd();
    const isMarked = number >= first && number <= lastMarked;
    const from = number === first ? start - lineStart : isMarked ? Math.max(line.search(/\S/), 0) : 0;
    const { shown, indent, width } = layOut(line, from, end - lineStart);
    rows.push(`${gutter(number)} ${shown}`.trimEnd());
    if (number === first || (isMarked && width > 0)) {
      rows.push(`${gutter('')} ${' '.repeat(indent)}${colors.red('^'.repeat(Math.max(width, 1)))}`);
    }
  }
  return rows.join('\n');
}

module.exports = { codeFrame, printable };
