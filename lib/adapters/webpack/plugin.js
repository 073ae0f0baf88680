'use strict';

const { findVueLoaders } = require('./find-vue-loader');
const { register } = require('./loaders');
const { cacheKey, readOptions } = require('../shared/options');
const { patchModules } = require('../shared/substitute');
const { patchVueLoader } = require('./patch-vue-loader');

/** @typedef {import('../../base/objects').Bag} Bag */

/** @param {Bag} options Of the build. */
function patchVueLoaders(options) {
  const vueLoaders = findVueLoaders(options);
  if (vueLoaders.length === 0) {
    throw new Error(`vtc-native/webpack found no vue-loader, in the rules or installed for ${options.context}.`);
  }
  for (const vueLoader of vueLoaders) patchVueLoader(vueLoader, options.context);
}

/**
 * vue-loader's own plugin loads Vue's compiler, for nothing, unless ours has run. Rsbuild always puts ours second.
 * @param {NodeJS.Module} module
 */
function goBeforeVuesPlugin({ exports: { prototype } }) {
  const { apply } = prototype;
  prototype.apply = function (/** @type {Bag} */ compiler) {
    const isOurs = (/** @type {unknown} */ plugin) => plugin instanceof VtcNativePlugin;
    if (compiler.options.plugins?.some(isOurs)) patchVueLoaders(compiler.options);
    return apply.call(this, compiler);
  };
}

let isWatching = false;

class VtcNativePlugin {
  /** @param {unknown} [options] */
  constructor(options) {
    this.options = readOptions('vtc-native/webpack', options);
    if (!isWatching) patchModules([[/vue-loader[^\\/]*[\\/]lib[\\/]plugin-webpack[45]\.js$/, goBeforeVuesPlugin]]);
    isWatching = true;
  }

  /** @param {Bag} compiler Of webpack 4 or 5, or of Rspack. */
  apply(compiler) {
    const { context, cache, experiments } = compiler.options;
    patchVueLoaders(compiler.options);
    register(this.options);

    // What another compiler left on disk must not be reused. Rspack 1 has its cache among the experiments.
    for (const store of [cache, experiments?.cache]) {
      if (store?.type !== 'filesystem' && store?.type !== 'persistent') continue;
      store.version = `${store.version ?? ''}|${cacheKey(this.options, context)}`;
    }
  }
}

module.exports = { VtcNativePlugin };
