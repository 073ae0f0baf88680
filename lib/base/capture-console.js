'use strict';

/**
 * Vue's compiler prints a few warnings instead of returning them, and so without a file's name.
 * @type {<T>(run: () => T) => { value: T, printed: string[] }}
 */
function captureConsole(run) {
  const { error, warn } = console;
  /** @type {string[]} */
  const printed = [];
  console.error = console.warn = (message) => void printed.push(String(message));
  try {
    return { value: run(), printed };
  } finally {
    Object.assign(console, { error, warn });
  }
}

module.exports = { captureConsole };
