'use strict';

// Finds the user's packages. A bare `require` would search from this folder, which may be a link into a checkout.

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');

/**
 * @param {string} request
 * @param {string[]} directories
 * @returns {string | undefined}
 */
function resolveFrom(request, directories) {
  try {
    return require.resolve(request, { paths: directories });
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'MODULE_NOT_FOUND') throw error;
    return undefined;
  }
}

/** @typedef {{ directory: string, name: string, version: string }} Package */

/**
 * The package that a file belongs to. Under an npm alias, `name` is still the published one.
 * @param {string} file
 * @returns {Package | undefined}
 */
function packageOf(file) {
  const directory = path.dirname(file);
  if (directory === file) return undefined;
  const manifest = path.join(directory, 'package.json');
  const { name, version } = fs.existsSync(manifest) ? require(manifest) : { name: '', version: '' };
  return name ? { directory, name, version } : packageOf(directory);
}

/**
 * The first `vue/compiler-sfc` of Vue 2.7 that one of the directories sees. Vue 3 has a file of that name too.
 * @param {string[]} directories
 */
function findCompilerSfc(directories) {
  for (const directory of directories) {
    const manifest = resolveFrom('vue/package.json', [directory]);
    /** @type {string} */
    const vueVersion = manifest ? require(manifest).version : '';
    if (!vueVersion.startsWith('2.7.')) continue;
    const file = require.resolve('vue/compiler-sfc', { paths: [directory] });
    return { vueVersion, file, load: () => require(file) };
  }
  return undefined;
}

const COMPONENT_UTILS = '@vue/component-compiler-utils';

/**
 * Loads, when called, the @vue/component-compiler-utils that a tool depends on.
 * @param {Package} tool
 */
function componentUtilsOf(tool) {
  const requireAsTool = createRequire(path.join(tool.directory, 'package.json'));
  return () => requireAsTool(COMPONENT_UTILS);
}

module.exports = { COMPONENT_UTILS, componentUtilsOf, findCompilerSfc, packageOf, resolveFrom };
