'use strict';

// Finds the user's packages. A bare `require` would search from this folder, which may be a link into a checkout.

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');

/** @typedef {{ directory: string, name: string, version: string }} Package */

const COMPONENT_UTILS = '@vue/component-compiler-utils';

/** @type {(request: string, directories: string[]) => string | undefined} */
function resolveFrom(request, directories) {
  try {
    return require.resolve(request, { paths: directories });
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'MODULE_NOT_FOUND') throw error;
    return undefined;
  }
}

/**
 * The package that a file belongs to. Under an npm alias, `name` is still the published one.
 * @type {(file: string) => Package | undefined}
 */
function packageOf(file) {
  const directory = path.dirname(file);
  if (directory === file) return undefined;
  const manifest = path.join(directory, 'package.json');
  const { name, version } = fs.existsSync(manifest) ? require(manifest) : { name: '', version: '' };
  return name ? { directory, name, version } : packageOf(directory);
}

/**
 * The package that a name leads to from a directory. Yarn Plug'n'Play has errors of its own for "none".
 * @type {(name: string, directory: string) => Package | undefined}
 */
function findPackage(name, directory) {
  try {
    const manifest = require.resolve(`${name}/package.json`, { paths: [directory] });
    const found = require(manifest);
    return { directory: path.dirname(manifest), name: found.name, version: found.version };
  } catch {
    return undefined;
  }
}

/** @type {(tool: Package, request: string) => unknown} Loads one of a tool's own dependencies. */
const requireAs = (tool, request) => createRequire(path.join(tool.directory, 'package.json'))(request);

module.exports = { COMPONENT_UTILS, findPackage, packageOf, requireAs, resolveFrom };
