'use strict';

const fs = require('fs');
const path = require('path');
const { pathToFileURL } = require('url');
const { findPackage } = require('../../project/packages');

/**
 * The project's Vite, which this package may not see from where it is installed. If the project has it only through
 * a tool such as Vitest, it is found from the script that is running.
 * @type {(root: string) => Promise<import('./types').ViteModule>}
 */
async function loadVite(root) {
  const vite = findPackage('vite', root) ?? findPackage('vite', path.dirname(fs.realpathSync(process.argv[1] ?? '.')));
  if (!vite) throw new Error(`vtc-native/vite found no Vite from ${root}. Add it to the project's dependencies.`);
  // `require` would get the CommonJS build, which is deprecated in Vite 5 and gone from Vite 7.
  return import(pathToFileURL(path.join(vite.directory, 'dist/node/index.js')).href);
}

module.exports = { loadVite };
