'use strict';

// The setting `transform`, whose keys are patterns for a block's language or for the tag of a custom block.

const path = require('path');
const { isObject } = require('../../base/objects');
const { resolveFrom } = require('../../project/packages');
const { pathInSetting } = require('./settings');

/** @typedef {import('./call').Call} Call */

/**
 * @template Methods
 * @typedef {{ methods: Methods, files: string[] }} UserTransformer
 */

/** @type {WeakMap<object, object>} What `createTransformer` gave, by its module. */
const created = new WeakMap();

/**
 * @template Methods Those that the kind of block calls.
 * @param {string} name
 * @param {Call} call
 * @param {(keyof Methods)[]} needed It must have one of these.
 * @returns {UserTransformer<Methods> | undefined}
 */
function userTransformer(name, call, needed) {
  const entry = Object.entries(call.settings.transform ?? {}).find(([pattern]) => new RegExp(pattern).test(name));
  if (!entry) return undefined;
  const [setting, given] = [`transform['${entry[0]}']`, entry[1]];
  const file = typeof given === 'string' ? moduleNamed(given, setting, call) : undefined;
  const methods = instanceOf(file ? require(file) : given);
  if (!isObject(methods) || !needed.some((it) => typeof Reflect.get(methods, it) === 'function')) {
    const hint = file ? '' : " Jest's workers do not receive functions, so name the transformer's file.";
    throw new TypeError(`The setting globals['vue-jest'].${setting} has no function ${needed.join(' or ')}.${hint}`);
  }
  return { methods: /** @type {Methods} */ (methods), files: file ? [...withOwnImports(file, new Set())] : [] };
}

/** @type {(written: string, setting: string, call: Call) => string} */
function moduleNamed(written, setting, { config }) {
  const ofPackage = written.startsWith('.') ? undefined : resolveFrom(written, [config.rootDir, process.cwd()]);
  return ofPackage ?? require.resolve(pathInSetting(setting, written, config, ['.js', '.cjs']));
}

/** @type {(exported: unknown) => unknown} */
function instanceOf(exported) {
  if (!isObject(exported)) return exported;
  if (typeof exported.createTransformer !== 'function')
    return exported.default ? instanceOf(exported.default) : exported;
  if (!created.has(exported)) created.set(exported, exported.createTransformer());
  return created.get(exported);
}

/** @type {(file: string, found: Set<string>) => Set<string>} A module, and those of the project that it requires. */
function withOwnImports(file, found) {
  found.add(file);
  for (const { filename } of require.cache[file]?.children ?? []) {
    if (!found.has(filename) && !filename.split(path.sep).includes('node_modules')) withOwnImports(filename, found);
  }
  return found;
}

module.exports = { userTransformer };
