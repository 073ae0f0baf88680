'use strict';

// The way into a process that runs webpack's loaders, be it webpack, Rspack or a worker of thread-loader.
// Loaders are wrapped where Node loads them. One added to the rules would change module requests, and so hashes.

const path = require('path');
const { packageOf } = require('../../project/packages');
const { cacheKey, readOptions } = require('../shared/options');
const { patchModules } = require('../shared/substitute');

/** @typedef {import('../../base/objects').Bag} Bag */

const PRELOAD = `--require ${JSON.stringify(path.join(__dirname, '../../../register.js'))}`;

/** One set for the process, as vue-loader has one compiler. */
let options = readOptions('vtc-native/register');

/** webpack prints an error's stack if it has one, and this one would only show our files. */
const problem = (/** @type {string} */ message) => Object.assign(new Error(message), { stack: '' });

/**
 * On Vue 2.7, render code takes the rules for `.js` files. A project may have only ts-loader, and so no such rule.
 * @param {Bag} context A loader's. It has `getOptions` from webpack 5.
 */
const goesStraightToWebpack4 = ({ getOptions, loaders, loaderIndex }) =>
  !getOptions && loaders.slice(0, loaderIndex).every((/** @type {Bag} */ it) => /(cache|thread)-loader/.test(it.path));

/** @param {NodeJS.Module} module The loader that splits components, or the one that compiles templates. */
function wrapVueLoader(module) {
  const vueLoader = packageOf(module.filename);
  if (vueLoader?.name !== 'vue-loader' || !vueLoader.version.startsWith('15.')) return;
  // Only now, since a preloading process may never run vue-loader.
  const [{ during }, { patchVueLoader }] = [require('../shared/job'), require('./patch-vue-loader')];
  const stock = module.exports;
  /** @type {(this: Bag, ...args: unknown[]) => unknown} */
  const loader = function (...args) {
    const run = patchVueLoader(vueLoader, this.rootContext ?? process.cwd())(module.filename, stock);
    /** @type {import('../shared/job').Job} */
    const job = {
      file: this.resourcePath,
      strict: options.strict,
      sourceMap: options.sourceMap && this.sourceMap,
      lowerSyntax: goesStraightToWebpack4(this),
      fail: (message) => this.emitError(problem(message)),
      warn: (message) => this.emitWarning(problem(message)),
    };
    const code = during(job, () => run.apply(this, args));
    return job.map ? this.callback(null, code, job.map) : code;
  };
  module.exports = Object.assign(loader, stock);
}

/**
 * Templates stay in the main process, which has the options. vue-loader means them to, but misses Windows paths and
 * nested rules. Workers that start from now on split components with our compiler.
 * @param {NodeJS.Module} module
 */
function wrapThreadLoader({ exports }) {
  const { pitch } = exports;
  /** @type {(this: Bag, ...args: unknown[]) => unknown} */
  exports.pitch = function (...args) {
    if (/^\?vue&type=template\b/.test(this.resourceQuery)) return undefined;
    const { NODE_OPTIONS = '' } = process.env;
    if (!NODE_OPTIONS.includes(PRELOAD)) process.env.NODE_OPTIONS = `${NODE_OPTIONS} ${PRELOAD}`.trim();
    return pitch.apply(this, args);
  };
}

/**
 * cache-loader files its entries under the request that it is shown.
 * @param {NodeJS.Module} module
 */
function wrapCacheLoader({ exports }) {
  const { pitch } = exports;
  /** @type {(this: Bag, request: string, ...rest: unknown[]) => unknown} */
  exports.pitch = function (request, ...rest) {
    const key = request.includes('vue-loader')
      ? `&${cacheKey(options, this.rootContext ?? process.cwd(), this.resourcePath)}`
      : '';
    return pitch.call(this, request + key, ...rest);
  };
}

let isRegistered = false;

/** @param {import('../shared/options').AdapterOptions} [chosen] */
function register(chosen = options) {
  options = chosen;
  if (isRegistered) return;
  isRegistered = true;
  patchModules([
    [/vue-loader[^\\/]*[\\/]lib[\\/](index|loaders[\\/]templateLoader)\.js$/, wrapVueLoader],
    [/[\\/]thread-loader[\\/]dist[\\/]index\.js$/, wrapThreadLoader],
    [/[\\/]cache-loader[\\/]dist[\\/]index\.js$/, wrapCacheLoader],
  ]);
}

module.exports = { register };
