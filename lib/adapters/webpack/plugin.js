'use strict';

const { findVueLoaders } = require('./find-vue-loader');
const { register } = require('./loaders');
const { cacheKey, readOptions } = require('../shared/options');
const { patchVueLoader } = require('./patch-vue-loader');

/** @typedef {import('../../base/objects').Bag} Bag */

class VtcNativePlugin {
  /** @param {unknown} [options] */
  constructor(options) {
    this.options = readOptions('vtc-native/webpack', options);
  }

  /** @param {Bag} compiler Of webpack 4 or 5, or of Rspack. */
  apply(compiler) {
    const { context, cache, experiments } = compiler.options;
    const vueLoaders = findVueLoaders(compiler.options);
    if (vueLoaders.length === 0) {
      throw new Error(`vtc-native/webpack found no vue-loader, in the rules or installed for ${context}.`);
    }
    for (const vueLoader of vueLoaders) patchVueLoader(vueLoader, context);
    register(this.options);

    // What another compiler left on disk must not be reused. Rspack 1 has its cache among the experiments.
    for (const store of [cache, experiments?.cache]) {
      if (store?.type !== 'filesystem' && store?.type !== 'persistent') continue;
      store.version = `${store.version ?? ''}|${cacheKey(this.options, context)}`;
    }
  }
}

module.exports = { VtcNativePlugin };
