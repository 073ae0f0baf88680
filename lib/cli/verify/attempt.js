'use strict';

const { performance } = require('perf_hooks');
const vm = require('vm');
const { captureConsole } = require('../../base/capture-console');
const { messageOf } = require('../words');

/** @typedef {{ value?: any, failure?: string, printed: string[], milliseconds: number }} Attempt */

const TIME_LIMIT_SECONDS = 10;

// Only a script's timeout can stop synchronous code, such as a regular expression that backtracks without end.
const context = vm.createContext();
const script = new vm.Script('run()');

/**
 * Times a call that may throw, print or never return.
 * @type {(call: () => unknown) => Attempt}
 */
function attempt(call) {
  let milliseconds = 0;
  context.run = () => {
    const start = performance.now();
    const value = call();
    milliseconds = performance.now() - start;
    return value;
  };
  try {
    const outcome = captureConsole(() => script.runInContext(context, { timeout: TIME_LIMIT_SECONDS * 1000 }));
    return { ...outcome, milliseconds };
  } catch (/** @type {any} */ error) {
    const isTimeout = error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    const failure = isTimeout ? `does not finish in ${TIME_LIMIT_SECONDS} s` : `throws ${messageOf(error)}`;
    return { failure, printed: [], milliseconds };
  }
}

module.exports = { attempt };
