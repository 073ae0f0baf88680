'use strict';

// Builds the objects of a compiled script from what `src/protocol/script.rs` writes.

const { bindingKinds } = require('../backend/native');
const { bare } = require('../base/objects');
const { withSlashes } = require('../base/paths');

/** @typedef {import('../../types/component').BindingMetadata} BindingMetadata */
/** @typedef {import('../../types/component').ImportBinding} ImportBinding */
/** @typedef {import('./reader').Reader} Reader */

/**
 * A `SyntaxError` if the code does not parse. The other properties let a tool place it without reading the message.
 * @type {(reader: Reader) => Error | undefined}
 */
function readFault(reader) {
  if (!reader.flag()) return undefined;
  const error = new (reader.flag() ? SyntaxError : Error)(reader.string());
  const details = {
    reason: reader.string(),
    start: reader.number(),
    end: reader.number(),
    loc: { line: reader.number(), column: reader.number() },
  };
  for (const [key, value] of Object.entries(details)) {
    Object.defineProperty(error, key, bare({ value, writable: true, configurable: true }));
  }
  return error;
}

/** @type {(reader: Reader) => BindingMetadata} */
function readBindings(reader) {
  // Made this way it is a hash table from the start, where `{}` would get a new hidden class for each name.
  const bindings = Object.setPrototypeOf(Object.create(null), Object.prototype);
  for (let left = reader.number(); left > 0; left--) bindings[reader.string()] = bindingKinds[reader.number()];
  return bindings;
}

/** @type {(reader: Reader) => Record<string, ImportBinding>} */
function readImports(reader) {
  const imports = Object.create(null);
  for (let left = reader.number(); left > 0; left--) {
    imports[reader.string()] = {
      isType: reader.flag(),
      imported: reader.string(),
      source: reader.string(),
      isFromSetup: reader.flag(),
      isUsedInTemplate: reader.flag(),
    };
  }
  return imports;
}

/** The map of `<script setup>`, which in Vue has two methods. */
class ScriptMap {
  /**
   * @param {string} mappings
   * @param {string} filename
   * @param {string} source
   */
  constructor(mappings, filename, source) {
    this.version = 3;
    /** @type {string | null} */
    this.file = null;
    this.sources = [withSlashes(filename) || null];
    this.sourcesContent = [source];
    /** @type {string[]} */
    this.names = [];
    this.mappings = mappings;
  }

  toString() {
    return JSON.stringify(this);
  }

  toUrl() {
    return `data:application/json;charset=utf-8;base64,${Buffer.from(this.toString()).toString('base64')}`;
  }
}

module.exports = { ScriptMap, readBindings, readFault, readImports };
