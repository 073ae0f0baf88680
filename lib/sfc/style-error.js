'use strict';

const path = require('path');
const { given } = require('../base/objects');

/** @typedef {import('../base/objects').Bag} Bag */

/**
 * An error with the name and the fields of postcss's, by which tools know it.
 * @param {string} reason
 * @param {number} line From 0, as is `column`.
 * @param {number} column
 * @param {Bag} options
 */
function styleError(reason, line, column, options) {
  const filename = given(options, 'filename');
  const file = filename ? path.resolve(filename) : undefined;
  const inSheet = { file, source: String(options.source), line: line + 1, column: column + 1 };
  const place = { ...inSheet, ...origin(given(options, 'map'), line, column, file) };
  const error = new Error(`${place.file ?? '<css input>'}:${place.line}:${place.column}: ${reason}`);
  return Object.assign(error, { name: 'CssSyntaxError', reason, ...place, input: inSheet });
}

/** @type {(inMap: any, line: number, column: number, file: string | undefined) => Bag | undefined} */
function origin(inMap, line, column, file) {
  if (!inMap) return undefined;
  const { TraceMap, traceSegment } = require('@jridgewell/trace-mapping');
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
