'use strict';

const path = require('path');
const { TraceMap, traceSegment } = require('@jridgewell/trace-mapping');
const { given } = require('../base/objects');
const { generateCodeFrame } = require('../compiler/code-frame');

/** @typedef {import('../base/objects').Bag} Bag */

/** @typedef {{ file?: string, source?: string, line: number, column: number }} Place Both numbers count from 1. */

/** It has the name, the fields and the method by which tools know postcss's. */
class CssSyntaxError extends Error {
  /**
   * @param {string} reason
   * @param {Place} place
   * @param {Place} input The place in the sheet, before any map.
   */
  constructor(reason, place, input) {
    super(`${place.file ?? '<css input>'}:${place.line}:${place.column}: ${reason}`);
    this.name = 'CssSyntaxError';
    this.reason = reason;
    this.file = place.file;
    this.source = place.source;
    this.line = place.line;
    this.column = place.column;
    this.input = input;
  }

  showSourceCode() {
    if (!this.source) return '';
    const at = this.source.split('\n', this.line - 1).reduce((sum, line) => sum + line.length + 1, this.column - 1);
    // A frame counts a line's end as one character.
    const start = this.source.slice(0, at).replace(/\r\n/g, '\n').length;
    return generateCodeFrame(this.source, start, start + 1);
  }
}

/** @type {(reason: string, line: number, column: number, options: Bag) => Error} Both numbers count from 0. */
function styleError(reason, line, column, options) {
  const filename = given(options, 'filename');
  const file = filename ? path.resolve(filename) : undefined;
  const input = { file, source: String(options.source), line: line + 1, column: column + 1 };
  return new CssSyntaxError(reason, origin(given(options, 'map'), line, column, file) ?? input, input);
}

/** @type {(inMap: any, line: number, column: number, file: string | undefined) => Place | undefined} */
function origin(inMap, line, column, file) {
  if (!inMap) return undefined;
  const map = new TraceMap(inMap);
  const found = traceSegment(map, line, column);
  if (!found || found.length === 1) return undefined;
  const [start, index, originalLine, originalColumn] = found;
  const name = map.resolvedSources[index];
  // A block's map names its component from the project's root, which is not known here.
  const isComponent = file !== undefined && path.basename(name) === path.basename(file);
  return {
    file: isComponent ? file : name,
    source: map.sourcesContent?.[index] ?? undefined,
    line: originalLine + 1,
    column: originalColumn + column - start + 1,
  };
}

module.exports = { styleError };
