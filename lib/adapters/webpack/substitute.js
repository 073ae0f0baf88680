'use strict';

const Module = require('module');
const path = require('path');

/**
 * Runs `action`, during which the files in `directory` get a substitute when they require certain modules.
 * Unlike an entry in `require.cache`, this reaches no other package, and works for a module that is not installed.
 * @template T
 * @param {string} directory
 * @param {(request: string) => unknown} substituteFor Nothing for a module that is left alone.
 * @param {() => T} action
 */
function withSubstitutes(directory, substituteFor, action) {
  const original = Module.prototype.require;
  /** @type {(this: Module, request: string) => unknown} */
  function substitutingRequire(request) {
    return (isInside(directory, this.filename) && substituteFor(request)) || original.call(this, request);
  }
  Module.prototype.require = substitutingRequire;
  try {
    return action();
  } finally {
    Module.prototype.require = original;
  }
}

let privateCopiesLoading = 0;

/**
 * Loads a copy of a module that shares no file in `directory` with any other, loaded earlier or later, and that
 * `patchModules` leaves alone.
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
  privateCopiesLoading++;
  try {
    return require(file);
  } finally {
    privateCopiesLoading--;
    evict();
    Object.assign(require.cache, shared);
  }
}

/**
 * Calls `patch` on each module whose path matches: at once if it is loaded, or else as soon as it is.
 * @type {(patches: [RegExp, (module: NodeJS.Module) => void][]) => void}
 */
function patchModules(patches) {
  const apply = (/** @type {NodeJS.Module} */ module) => {
    for (const [pattern, patch] of patches) if (pattern.test(module.filename)) patch(module);
  };
  const prototype = /** @type {Module & { load(file: string): void }} */ (Module.prototype);
  const { load } = prototype;
  prototype.load = function (/** @type {string} */ file) {
    load.call(this, file);
    if (privateCopiesLoading === 0) apply(this);
  };
  for (const module of Object.values(require.cache)) if (module?.loaded) apply(module);
}

/** @type {(directory: string, file: string | null) => boolean} */
const isInside = (directory, file) => Boolean(file?.startsWith(directory + path.sep));

module.exports = { patchModules, requirePrivateCopy, withSubstitutes };
