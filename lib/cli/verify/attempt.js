'use strict';

const { performance } = require('perf_hooks');
const { captureConsole } = require('../../base/capture-console');
const { withinTime } = require('../../base/time-limit');
const { messageOf } = require('../words');

/** @typedef {Record<string, unknown>} Result The fields that a step compares, by name. */
/** @typedef {{ result: Result, failure?: string, isHang?: boolean, isSyntaxError?: boolean, milliseconds: number }} Attempt */

const TIME_LIMIT_SECONDS = 10;

/**
 * Times a call that may throw, print or never return.
 * @type {(call: () => Result) => Attempt}
 */
function attempt(call) {
  const timed = () => {
    const start = performance.now();
    return { result: call(), milliseconds: performance.now() - start };
  };
  try {
    const { value: outcome, printed } = captureConsole(() => withinTime(TIME_LIMIT_SECONDS, timed));
    if (!outcome)
      return { result: {}, failure: `does not finish in ${TIME_LIMIT_SECONDS} s`, isHang: true, milliseconds: 0 };
    const { result, milliseconds } = outcome.value;
    // Vue has no counterpart to the notices that vtc-native signs.
    return { result: { ...result, printed: printed.filter((it) => !it.startsWith('[vtc-native]')) }, milliseconds };
  } catch (error) {
    const isSyntaxError = Object(error).name === 'SyntaxError';
    return { result: {}, failure: `throws ${messageOf(error)}`, isSyntaxError, milliseconds: 0 };
  }
}

module.exports = { attempt };
