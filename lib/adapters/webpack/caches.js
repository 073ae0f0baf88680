'use strict';

// No cache may serve what another compiler made, or hide a problem from the next build.

const { cacheKey } = require('../shared/options');

/** @typedef {import('../shared/options').AdapterOptions} AdapterOptions */
/** @typedef {import('./tool-types').BuildOptions} BuildOptions */
/** @typedef {import('./tool-types').CacheOptions} CacheOptions */
/** @typedef {import('./tool-types').LoaderContext} LoaderContext */

/** @type {Set<string>} Nothing leaves it, since a client build and a server build may be at the same resource. */
const resourcesWithProblems = new Set();

const isRspacks = (/** @type {CacheOptions} */ cache) => cache.type === 'persistent';

/** @type {(build: Partial<BuildOptions>) => CacheOptions[]} Rspack 1 has its cache among the experiments. */
const diskCachesOf = ({ cache, experiments }) =>
  [cache, experiments?.cache].flatMap((it) =>
    it && typeof it === 'object' && (it.type === 'filesystem' || isRspacks(it)) ? [it] : [],
  );

/** @type {(build: BuildOptions, options: AdapterOptions) => void} */
function keepDiskCachesApart(build, options) {
  for (const cache of diskCachesOf(build)) cache.version = `${cache.version ?? ''}|${cacheKey(options, build.context)}`;
}

/**
 * cache-loader and Rspack 1 store a module's code without its errors and warnings, so they must not reuse a module
 * that has any. webpack stores them too.
 * @param {LoaderContext} context
 */
function watchForProblems(context) {
  for (const name of /** @type {const} */ (['emitError', 'emitWarning'])) {
    const emit = context[name];
    context[name] = (problem) => {
      resourcesWithProblems.add(context.resource);
      if (diskCachesOf(context._compiler?.options ?? {}).some(isRspacks)) context.cacheable(false);
      emit.call(context, problem);
    };
  }
}

/**
 * @param {{ pitch: import('./tool-types').Pitch, default: import('./tool-types').Loader }} cacheLoader
 * @param {() => AdapterOptions} currentOptions
 */
function wrapCacheLoader(cacheLoader, currentOptions) {
  const { pitch: lookUp, default: store } = cacheLoader;
  // Entries are filed under the request that the loader is shown.
  cacheLoader.pitch = function (request, ...rest) {
    const isOurs = request.includes('vue-loader');
    const key = isOurs ? `&${cacheKey(currentOptions(), this.rootContext ?? process.cwd(), this.resourcePath)}` : '';
    return lookUp.call(this, request + key, ...rest);
  };
  cacheLoader.default = function (...result) {
    return resourcesWithProblems.has(this.resource) ? this.callback(null, ...result) : store.apply(this, result);
  };
}

module.exports = { keepDiskCachesApart, watchForProblems, wrapCacheLoader };
