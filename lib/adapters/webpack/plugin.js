'use strict';

const { keepDiskCachesApart } = require('./caches');
const { findVueLoaders } = require('./find-vue-loader');
const { register } = require('./loaders');
const { readOptions } = require('../shared/options');
const { patchVueLoader } = require('./patch-vue-loader');
const { mendRuleCompiler } = require('./rule-compiler');
const { patchModules } = require('./substitute');

/** @typedef {import('./tool-types').Compiler} Compiler */

/** @param {import('./tool-types').BuildOptions} build */
function patchVueLoaders(build) {
  const vueLoaders = findVueLoaders(build);
  if (vueLoaders.length === 0) {
    throw new Error(`vtc-native/webpack found no vue-loader, in the rules or installed for ${build.context}.`);
  }
  for (const vueLoader of vueLoaders) patchVueLoader(vueLoader, build.context);
}

/**
 * vue-loader's own plugin loads Vue's compiler, for nothing, unless ours has run. Rsbuild always puts ours second.
 * @param {NodeJS.Module} module
 */
function goBeforeVuesPlugin({ exports: { prototype } }) {
  const { apply } = prototype;
  prototype.apply = function (/** @type {Compiler} */ compiler) {
    if (compiler.options.plugins?.some((it) => it instanceof VtcNativePlugin)) patchVueLoaders(compiler.options);
    return apply.call(this, compiler);
  };
}

let isWatching = false;

class VtcNativePlugin {
  /** @param {unknown} [options] */
  constructor(options) {
    this.options = readOptions('vtc-native/webpack', options);
    if (isWatching) return;
    isWatching = true;
    patchModules([
      [/vue-loader[^\\/]*[\\/]lib[\\/]plugin-webpack[45]\.js$/, goBeforeVuesPlugin],
      [/vue-loader[^\\/]*[\\/]lib[\\/]plugin-webpack5\.js$/, mendRuleCompiler],
    ]);
  }

  /** @param {Compiler} compiler Of webpack 4 or 5, or of Rspack. */
  apply(compiler) {
    patchVueLoaders(compiler.options);
    register(this.options);
    keepDiskCachesApart(compiler.options, this.options);
  }
}

module.exports = { VtcNativePlugin };
