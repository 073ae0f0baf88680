'use strict';

// The name "vue-loader" is not enough: in Vue CLI 5 it is version 17, while the rules use version 15 by another name.

const path = require('path');
const { packageOf, resolveFrom } = require('../../project/packages');

/** @typedef {import('./tool-types').BuildOptions} BuildOptions */

const KEYS_WITH_LOADERS = ['loader', 'loaders', 'use', 'rules', 'oneOf'];

/**
 * Every loader in a rule, a `use` entry or a list of either.
 * @param {unknown} item
 * @returns {string[]}
 */
function loadersIn(item) {
  if (typeof item === 'string') return item.split('!').map((request) => request.split('?')[0]);
  if (!item || typeof item !== 'object') return [];
  const parts = Array.isArray(item) ? item : KEYS_WITH_LOADERS.map((key) => Reflect.get(item, key));
  return parts.flatMap(loadersIn);
}

/** @type {(request: string, options: BuildOptions) => string | undefined} */
function resolveLoader(request, { context, resolveLoader }) {
  const alias = resolveLoader?.alias?.[request] ?? resolveLoader?.alias?.[`${request}$`];
  const target = typeof alias === 'string' ? alias : request;
  const folders = resolveLoader?.modules ?? [];
  const candidates = folders.map((folder) => (path.isAbsolute(folder) ? path.resolve(folder, target) : target));
  return [...candidates, target].map((candidate) => resolveFrom(candidate, [context])).find(Boolean);
}

/**
 * The copies of vue-loader that a webpack configuration uses.
 * @param {BuildOptions} options
 */
function findVueLoaders(options) {
  /** @param {string[]} requests */
  const packagesOf = (requests) =>
    requests.flatMap((request) => {
      const file = resolveLoader(request, options);
      const found = file && packageOf(file);
      return found && found.name === 'vue-loader' ? [found] : [];
    });
  const named = packagesOf(loadersIn(options.module?.rules).filter((request) => request.includes('vue-loader')));
  // The rule may come from a function, or from a later plugin.
  return named.length > 0 ? named : packagesOf(['vue-loader']);
}

module.exports = { findVueLoaders };
