'use strict';

// Errors and warnings, in the form from which Vite's overlay and log show a place in a file.

const { Positions } = require('../../base/positions');
const { generateCodeFrame } = require('../../compiler/code-frame');

/** @typedef {import('../../../types/compile-component').ComponentProblem} Problem */
/** @typedef {import('../../component/problem').Located} Located */
/** @typedef {import('./types').Context} Context */

/** @param {Located} problem */
const toLog = ({ msg, rule, filename, line, column, frame }) => ({
  message: rule ? `${msg} [${rule}]` : msg,
  id: filename,
  loc: { file: filename, line, column },
  frame,
});

/** @type {(problem: Located) => string} */
const placeOf = ({ filename, line, column }) => `${filename}:${line}:${column}`;

/** @type {(context: Context, problems: Located[]) => never} Vite stops at one error, so the rest go in its frame. */
function fail(context, [first, ...others]) {
  const frames = [first.frame, ...others.map((other) => `${placeOf(other)}: ${other.msg}\n${other.frame}`)];
  return context.error({ ...toLog(first), frame: frames.join('\n\n') });
}

/** @type {(context: Context, compiled: { errors: Problem[], tips: Problem[] }, told?: Problem[]) => void} */
function report(context, { errors, tips }, told = []) {
  for (const tip of tips) {
    if (told.some((it) => it.msg === tip.msg && placeOf(it) === placeOf(tip))) continue;
    // A build prints only the message of a warning.
    context.warn(`${placeOf(tip)}: ${toLog(tip).message}\n\n${tip.frame}\n`);
  }
  if (errors.length > 0) fail(context, errors);
}

/** @type {(context: Context, msg: string, file: { filename: string, source: string }, offset: number) => never} */
function failAt(context, msg, { filename, source }, offset) {
  // A frame counts a line's end as one character.
  const start = source.slice(0, offset).replace(/\r\n/g, '\n').length;
  const frame = generateCodeFrame(source, start, start + 1);
  return fail(context, [{ msg, filename, frame, ...new Positions(source).at(offset) }]);
}

module.exports = { failAt, report };
