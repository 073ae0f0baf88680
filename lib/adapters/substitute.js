'use strict';

const Module = require('module');
const path = require('path');

/**
 * Runs `action`, during which the files in `directory` get a substitute when they require one of the given modules.
 * Unlike an entry in `require.cache`, this reaches no other package, and works for a module that is not installed.
 * @template T
 * @param {string} directory
 * @param {Map<string, () => unknown>} substitutes By the argument of `require`.
 * @param {() => T} action
 */
function withSubstitutes(directory, substitutes, action) {
  const original = Module.prototype.require;
  /** @type {(this: Module, request: string) => unknown} */
  function substitutingRequire(request) {
    const substitute = substitutes.get(request);
    return substitute && isInside(directory, this.filename) ? substitute() : original.call(this, request);
  }
  Module.prototype.require = /** @type {any} */ (substitutingRequire);
  try {
    return action();
  } finally {
    Module.prototype.require = original;
  }
}

/**
 * Loads a copy of a module that shares no file in `directory` with any other, loaded earlier or later.
 * @param {string} directory
 * @param {string} file
 */
function requirePrivateCopy(directory, file) {
  const evict = () => {
    const entries = Object.entries(require.cache).filter(([name]) => isInside(directory, name));
    for (const [name] of entries) delete require.cache[name];
    return Object.fromEntries(entries);
  };
  const shared = evict();
  try {
    return require(file);
  } finally {
    evict();
    Object.assign(require.cache, shared);
  }
}

/** @type {(directory: string, file: string | null) => boolean} */
const isInside = (directory, file) => Boolean(file?.startsWith(directory + path.sep));

module.exports = { requirePrivateCopy, withSubstitutes };
