'use strict';

// Reads a project's files as data. Nothing here may `require` them, or start a package manager: those run its code.

const fs = require('fs');
const yaml = require('yaml');
const { reasonOf } = require('../words');

/** @typedef {Record<string, unknown>} Data */

/** @type {(value: unknown) => Data} Anything else counts as an empty object. */
const record = (value) => (typeof value === 'object' && value !== null ? /** @type {Data} */ (value) : {});

/** @type {(value: unknown) => string | undefined} */
const text = (value) => (typeof value === 'string' ? value : undefined);

/** @type {(data: unknown, keys: string[]) => unknown} */
const valueAt = (data, keys) => keys.reduce((value, key) => record(value)[key], data);

/** Drops a BOM, as package managers do. */
const decoder = new TextDecoder();

/** @type {(file: string, parse: (source: string) => unknown) => Data | undefined} Nothing if there is no such file. */
function readData(file, parse) {
  if (!fs.existsSync(file)) return undefined;
  try {
    return record(parse(decoder.decode(fs.readFileSync(file))));
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${reasonOf(error)}`);
  }
}

/**
 * Of several documents, the last: pnpm locks its own version in the first. Every scalar is a string.
 * @type {(source: string) => unknown}
 */
function parseYaml(source) {
  // The check for repeated keys takes quadratic time.
  const document = yaml.parseAllDocuments(source, { schema: 'failsafe', uniqueKeys: false }).pop();
  if (document?.errors.length) throw document.errors[0];
  return document?.toJS();
}

const readJson = (/** @type {string} */ file) => readData(file, JSON.parse);
const readYaml = (/** @type {string} */ file) => readData(file, parseYaml);

module.exports = { parseYaml, readData, readJson, readYaml, record, text, valueAt };
