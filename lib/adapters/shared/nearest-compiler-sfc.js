'use strict';

const path = require('path');
const { packageOf, resolveFrom } = require('./project');

/**
 * Vue 2.7's own compiler-sfc for a component, where no adapter has said which. Vue 3 has one of each name too, and
 * either name may be mapped to this package.
 * @param {string} [filename]
 * @returns {import('../../base/objects').Bag | undefined}
 */
function nearestCompilerSfc(filename) {
  const directories = [...(filename ? [path.dirname(path.resolve(filename))] : []), process.cwd(), __dirname];
  for (const directory of directories) {
    const vue = resolveFrom('vue/package.json', [directory]);
    const manifest = resolveFrom('@vue/compiler-sfc/package.json', [vue ? path.dirname(vue) : directory]);
    const found = manifest ? packageOf(manifest) : undefined;
    if (found?.name === '@vue/compiler-sfc' && found.version.startsWith('2.7.')) return require(found.directory);
  }
  return undefined;
}

module.exports = { nearestCompilerSfc };
