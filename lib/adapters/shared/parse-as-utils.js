'use strict';

const { isObject } = require('../../base/objects');
const { vueVersionOf } = require('../../project/vue');
const sfc = require('../../sfc/parse');

/** @typedef {import('../../../sfc').SFCParseOptions} Options */
/** @typedef {import('../../../types/component').SFCDescriptor} Descriptor */

/**
 * The `parse` of @vue/component-compiler-utils.
 * @type {(options: Options, vueVersion?: string) => Descriptor}
 */
function parseAsUtils(options, vueVersion = vueVersionOf(options?.filename)) {
  const project = { vueVersion, loadCompilerSfc: () => undefined };
  if (vueVersion.startsWith('2.6.') || !isObject(options)) return sfc.parse(options, project);
  // On Vue 2.7 the blocks are that version's, but the defaults and the maps are still those of 2.6.
  const splitter = options.compiler ?? require('../../compiler/parse-component');
  /** @type {Options['compiler']} */
  const compiler = { parseComponent: (...args) => splitter.parseComponent(...args) };
  return sfc.parse({ ...options, compiler }, { ...project, vueVersion: '2.6.14' });
}

module.exports = { parseAsUtils };
