'use strict';

const path = require('path');
const { given } = require('../base/objects');
const { generateCodeFrame } = require('../compiler/code-frame');
const { originIn, readMap } = require('./compose-maps');

/** @typedef {import('../../types/component').SFCStyleCompileOptions} StyleOptions */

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

/**
 * Both numbers count from 0.
 * @type {(reason: string, line: number, column: number, options: StyleOptions, inMap?: object) => Error}
 */
function styleError(reason, line, column, options, inMap) {
  const filename = given(options, 'filename');
  const file = filename ? path.resolve(filename) : undefined;
  const input = { file, source: String(options.source), line: line + 1, column: column + 1 };
  return new CssSyntaxError(reason, origin(inMap, line, column, file) ?? input, input);
}

/** @type {(inMap: object | undefined, line: number, column: number, file: string | undefined) => Place | undefined} */
function origin(inMap, line, column, file) {
  if (!inMap) return undefined;
  const map = readMap(inMap);
  const found = originIn(map, line, column);
  if (!found) return undefined;
  const name = map.resolvedSources[found.source];
  // A block's map names its component from the project's root, which is not known here.
  const isComponent = file !== undefined && path.basename(name) === path.basename(file);
  return {
    file: isComponent ? file : name,
    source: map.sourcesContent?.[found.source] ?? undefined,
    line: found.line + 1,
    column: found.column + found.distance + 1,
  };
}

module.exports = { styleError };
