'use strict';

const { createHash } = require('crypto');
const fs = require('fs');
const path = require('path');
const { givenEntries, isObject, typeError } = require('../../base/objects');
const { vueVersionOf } = require('../../project/vue');

/** @typedef {{ strict: boolean, sourceMap: boolean }} AdapterOptions */

/** @type {AdapterOptions} */
const DEFAULTS = { strict: false, sourceMap: true };

/**
 * Every adapter takes the same options.
 * @type {(adapter: string, given?: unknown) => AdapterOptions}
 */
function readOptions(adapter, given = {}) {
  if (!isObject(given)) throw typeError(`The options of ${adapter}`, 'an object', given);
  const entries = givenEntries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.keys(DEFAULTS).includes(name)) {
      throw new TypeError(`${adapter} has no option "${name}". It has "strict" and "sourceMap".`);
    }
    if (typeof value !== 'boolean') throw typeError(`The option "${name}" of ${adapter}`, 'true or false', value);
  }
  return { ...DEFAULTS, ...Object.fromEntries(entries) };
}

/** @type {(directory: string) => string[]} */
const filesIn = (directory) =>
  fs
    .readdirSync(directory)
    .sort()
    .map((name) => path.join(directory, name))
    .flatMap((file) => (fs.statSync(file).isDirectory() ? filesIn(file) : [file]));

/** @type {(parts: (string | Buffer)[]) => string} */
const digest = (parts) =>
  parts
    .reduce((hash, part) => hash.update(part).update('\0'), createHash('sha256'))
    .digest('hex')
    .slice(0, 32);

/** @type {string | undefined} */
let build;

/**
 * What a tool's cache key needs in addition. Builds from source share a version number, so the files themselves count.
 * @type {(options: AdapterOptions, root: string, file?: string) => string}
 */
function cacheKey(options, root, file) {
  const { version } = require('../../../package.json');
  build = build ?? digest(filesIn(path.join(__dirname, '../..')).map((file) => fs.readFileSync(file)));
  return `vtc-native@${version}-${digest([build, JSON.stringify(options), vueVersionOf(file, root)])}`;
}

module.exports = { cacheKey, digest, readOptions };
