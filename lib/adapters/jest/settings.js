'use strict';

// The settings of vue-jest 3 and 4 and of @vue/vue2-jest, in `globals['vue-jest']`.

const fs = require('fs');
const path = require('path');
const { describe, hasOwn, isObject, typeError } = require('../../base/objects');

/** @typedef {import('./call').JestConfig} JestConfig */
/** @typedef {import('../../../types/compile-component').ComponentTemplateOptions} TemplateOptions */

/**
 * @typedef {object} KnownSettings
 * @property {Record<string, string | object>} [transform]
 * @property {TemplateOptions & { isProduction?: boolean, optimizeSSR?: boolean }} [templateCompiler]
 * @property {{ id?: string, isProd?: boolean, babelParserPlugins?: unknown[] }} [compilerOptions]
 * @property {Record<string, string[]>} [resources]
 * @property {Record<string, unknown>} [styleOptions]
 * @property {boolean} [experimentalCSSCompile]
 * @property {boolean} [hideStyleWarn]
 * @property {boolean | string | object} [babelConfig]
 * @property {string} [babelRcFile]
 * @property {boolean | string | object} [tsConfig]
 * @property {string} [tsConfigFile]
 * @typedef {KnownSettings & Record<string, unknown>} Settings The others are the options of template languages.
 */

/** @typedef {{ [name: string]: string[] | Shape }} Shape The kinds of value that each setting takes. */

const [ARRAY, BOOLEAN, OBJECT, STRING] = ['an array', 'boolean', 'object', 'string'];

/** @type {Shape} */
const SHAPE = {
  transform: [OBJECT],
  templateCompiler: {
    compiler: [OBJECT],
    compilerOptions: [OBJECT],
    isFunctional: [BOOLEAN],
    isProduction: [BOOLEAN],
    isTS: [BOOLEAN],
    optimizeSSR: [BOOLEAN],
    preprocessOptions: [OBJECT],
    prettify: [BOOLEAN],
    transformAssetUrls: [BOOLEAN, OBJECT],
    transformAssetUrlsOptions: [OBJECT],
    transpileOptions: [OBJECT],
  },
  compilerOptions: { babelParserPlugins: [ARRAY], id: [STRING], isProd: [BOOLEAN] },
  resources: Object.fromEntries('css less pcss postcss sass scss styl stylus'.split(' ').map((it) => [it, [ARRAY]])),
  styleOptions: [OBJECT],
  experimentalCSSCompile: [BOOLEAN],
  hideStyleWarn: [BOOLEAN],
  babelConfig: [BOOLEAN, STRING, OBJECT],
  babelRcFile: [STRING],
  tsConfig: [BOOLEAN, STRING, OBJECT],
  tsConfigFile: [STRING],
  pug: [OBJECT],
};

const ROOT = "globals['vue-jest']";

const isTemplateLanguage = (/** @type {string} */ name) => hasOwn(require('@vue/consolidate'), name);

/** @type {(given: unknown, shape: Shape, place: string) => void} */
function check(given, shape, place) {
  if (!isObject(given) || Array.isArray(given)) throw typeError(`The setting ${place}`, 'an object', given);
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const expected = hasOwn(shape, name) ? shape[name] : place === ROOT && isTemplateLanguage(name) && [OBJECT];
    if (!expected) {
      const known = Object.keys(shape).join(', ');
      throw new TypeError(`vtc-native/jest cannot honour the setting ${place}.${name}. ${place} may have: ${known}.`);
    }
    if (!Array.isArray(expected)) check(value, expected, `${place}.${name}`);
    else if (!expected.includes(describe(value))) {
      throw typeError(`The setting ${place}.${name}`, expected.join(' or '), value);
    }
  }
}

/** @type {WeakMap<JestConfig, Settings>} */
const checked = new WeakMap();

/** @type {(config: JestConfig) => Settings} */
function settingsOf(config) {
  const known = checked.get(config);
  if (known) return known;
  const settings = /** @type {Settings} */ (config.globals?.['vue-jest'] ?? {});
  check(settings, SHAPE, ROOT);
  checked.set(config, settings);
  return settings;
}

/**
 * The file or folder that a setting names: from the working directory, as vue-jest has it, or else from Jest's root.
 * @type {(setting: string, written: string, config: JestConfig, extensions?: string[]) => string}
 */
function pathInSetting(setting, written, { rootDir }, extensions = []) {
  const name = written.replace(/^<rootDir>/, () => rootDir);
  const found = [process.cwd(), rootDir]
    .flatMap((folder) => ['', ...extensions].map((extension) => path.resolve(folder, name + extension)))
    .find((it) => fs.existsSync(it));
  if (!found) throw new Error(`The setting ${ROOT}.${setting} names "${written}", which does not exist.`);
  return found;
}

module.exports = { pathInSetting, settingsOf };
