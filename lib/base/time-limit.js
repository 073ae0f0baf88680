'use strict';

const vm = require('vm');

/** @type {{ context: vm.Context, script: vm.Script } | undefined} */
let runner;

/**
 * Only a script's timeout can stop synchronous code, such as a regular expression that backtracks without end.
 * @template T
 * @param {number} seconds
 * @param {() => T} call
 * @returns {{ value: T } | undefined} Nothing if the time ran out.
 */
function withinTime(seconds, call) {
  runner = runner ?? { context: vm.createContext(), script: new vm.Script('run()') };
  runner.context.run = call;
  try {
    return { value: runner.script.runInContext(runner.context, { timeout: seconds * 1000 }) };
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException | undefined} */ (error)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return undefined;
  }
}

module.exports = { withinTime };
