'use strict';

// The package get-tsconfig, made to run on Node 14. `replaceAll` is all that it misses there.

if (!Reflect.has(String.prototype, 'replaceAll')) {
  /** @type {(this: string, search: string | RegExp, replacement: string) => string} */
  const value = function replaceAll(search, replacement) {
    const pattern = search instanceof RegExp ? search : new RegExp(String(search).replace(/[^\w\s]/g, '\\$&'), 'g');
    return this.replace(pattern, replacement);
  };
  Object.defineProperty(String.prototype, 'replaceAll', { value, writable: true, configurable: true });
}

module.exports = require('get-tsconfig');
