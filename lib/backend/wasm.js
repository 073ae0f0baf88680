'use strict';

const { Instance } = require('./wasm-instance');

/** @typedef {import('./wasm-instance').Argument} Argument */
/** @typedef {import('./native').Native} Native */

/** A module's memory never shrinks, so an instance that one huge input has grown past this is replaced. */
const RETAINED_BYTES = 64 << 20;

/** Engines allow only so many memories, so hooks that compile this deep inside each other share the last instance. */
const LAST_LEVEL = 7;

/** The operation that names the others. */
const SCHEMA = 0;

/**
 * Engines report the end of their own stack each in their way. The module's stack lies at the bottom of
 * its memory, so running out of that is an access out of bounds, which safe Rust cannot otherwise make.
 * @param {Error} error
 */
const isOverflow = (error) =>
  /call stack|too much recursion|out of bounds/i.test(error.message) && error.name !== 'Error';

/**
 * Runs operations on instances, and replaces those that break. What a hook starts runs on the next instance, so that
 * a failure there leaves the waiting compilation whole.
 */
class Host {
  /** @param {WebAssembly.Module} compiled */
  constructor(compiled) {
    this.compiled = compiled;
    /** @type {(Instance | undefined)[]} */
    this.instances = [];
  }

  /** @type {(operation: number, args: Argument[], overflowed: boolean) => string} */
  run(operation, args, overflowed) {
    const { instances } = this;
    let level = 0;
    while (level < LAST_LEVEL && instances[level]?.isRunning) level++;
    const instance = instances[level] ?? (instances[level] = new Instance(this.compiled, level));
    if (instance.isRunning) return instance.run(operation, args, overflowed);

    try {
      return instance.run(operation, args, overflowed);
    } catch (error) {
      if (!instance.fault || overflowed || !isOverflow(instance.fault)) throw error;
    } finally {
      if (instance.fault || instance.size > RETAINED_BYTES) instances[level] = undefined;
    }
    return this.run(operation, args, true);
  }

  /**
   * Asks about the tree of a waiting compilation, whose level is the first argument.
   * @type {(operation: number, args: Argument[]) => string}
   */
  runInWaiting(operation, args) {
    const instance = this.instances[Math.min(/** @type {number} */ (args[0]), LAST_LEVEL)];
    if (!instance?.isRunning) throw new Error('No hook is running');
    return instance.run(operation, args, false);
  }
}

/**
 * The same functions as the addon has.
 * @param {Uint8Array} bytes
 * @returns {Native}
 */
function hostModule(bytes) {
  const host = new Host(new WebAssembly.Module(/** @type {BufferSource} */ (bytes)));
  /** @type {(keyof Native)[]} */
  const names = JSON.parse(host.run(SCHEMA, [], false)).operations;
  const native = /** @type {Native} */ ({});
  names.forEach((name, operation) => {
    const run = (name === 'readNode' ? host.runInWaiting : host.run).bind(host);
    native[name] = (/** @type {Argument[]} */ ...args) => run(operation, args, false);
  });
  return native;
}

module.exports = { hostModule };
