'use strict';

const path = require('path');
const { codeFrame } = require('../../base/excerpt');
const { Positions } = require('../../base/positions');
const { describe } = require('../../component/problem');

/** @typedef {import('../../component/problem').Located} Problem */

/** A tool's syntax error, at a place in the code that the tool was given. Lines count from 1, and columns from 0. */
class ScriptFault extends Error {
  /**
   * @param {string} message
   * @param {{ line: number, column: number }} place
   */
  constructor(message, place) {
    super(message);
    this.place = place;
  }

  /** @type {(error: unknown, file: string) => ScriptFault | undefined} */
  static fromBabel(error, file) {
    const { message, loc } = /** @type {Error & { loc?: ScriptFault['place'] }} */ (Object(error));
    if (typeof loc?.line !== 'number') return undefined;
    // Its place and frame count from the start of the script. A hint may follow them.
    const lines = message.replace(`${file}: `, '').split('\n');
    const words = lines.filter((line) => !/^(\p{Cc}\[[\d;]*m|[\s>\d])*\|/u.test(line)).join('\n');
    return new ScriptFault(words.replace(/ \(\d+:\d+\):?$/m, '').trim(), loc);
  }

  /** @type {(error: unknown) => ScriptFault | undefined} */
  static fromCoffeeScript(error) {
    const { message, location } = /** @type {Error & { location?: Record<string, number> }} */ (Object(error));
    return location && new ScriptFault(message, { line: location.first_line + 1, column: location.first_column });
  }
}

/** @type {(problems: Problem[]) => Error} */
function failure(problems) {
  const message = problems.map(describe).join('\n');
  const [{ filename, line, column }] = problems;
  // Jest shows a frame of the first absolute path in a stack, and repeats a message that no such line ends.
  const stack = `${message}\n    at ${path.relative('', filename)}:${line}:${column}`;
  return Object.assign(new Error(message), { stack });
}

/** @type {(msg: string, filename: string, text: string, place: number | ScriptFault['place']) => Error} */
function failureAt(msg, filename, text, place) {
  const positions = new Positions(text);
  const start = typeof place === 'number' ? place : positions.lineStarts[place.line - 1] + place.column;
  const frame = codeFrame(positions, { start, end: start });
  return failure([{ msg, filename, frame, ...positions.at(start) }]);
}

module.exports = { ScriptFault, failure, failureAt };
