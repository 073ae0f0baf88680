'use strict';

const MAX_ENTRIES = 2000;
const MAX_CHARACTERS = 16 * 2 ** 20;

/** @type {WeakMap<object, number>} */
const identities = new WeakMap();
let identityCount = 0;

/** @param {unknown} value */
function identify(value) {
  if (Object(value) !== value) return `${typeof value}:${String(value)}`;
  const object = /** @type {object} */ (value);
  if (!identities.has(object)) identities.set(object, identityCount++);
  return identities.get(object);
}

/**
 * Hooks count by identity, and so do the options that they might read.
 * @param {import('../options/settings').Settings} settings
 */
function describeHooks({ functions, directives, options }) {
  const custom = Object.entries(options ?? {}).filter(([key]) => !/^(modules|directives|delimiters)$/.test(key));
  const parts = [...functions.map(({ hook, run }) => [hook, run]), ...(directives ?? []), ...custom];
  return JSON.stringify(parts.map(([name, value]) => [name, identify(value)]));
}

/**
 * Compiled functions by template and options. The least recently used go first.
 * @template T
 */
class FunctionCache {
  /** @type {Map<string, T>} */
  #entries = new Map();
  #characters = 0;

  /**
   * @param {string} source
   * @param {import('../options/settings').Settings} settings
   * @param {() => T} build
   * @returns {T}
   */
  obtain(source, settings, build) {
    const key = `${settings.flags}${settings.extrasJson}${settings.hasHooks ? describeHooks(settings) : ''}\n${source}`;
    const functions = this.#entries.get(key) ?? build();
    if (!this.#entries.delete(key)) this.#characters += key.length;
    this.#entries.set(key, functions);
    for (const oldest of this.#entries.keys()) {
      if (this.#entries.size <= MAX_ENTRIES && this.#characters <= MAX_CHARACTERS) break;
      this.#entries.delete(oldest);
      this.#characters -= oldest.length;
    }
    return functions;
  }
}

module.exports = { FunctionCache };
