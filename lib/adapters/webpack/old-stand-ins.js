'use strict';

// What vue-loader is handed on Vue 2.6, and before its version 15.10 on Vue 2.7 too.

const { generateCodeFrame } = require('../../compiler/code-frame');
const { compile, ssrCompile } = require('../../compiler/compile');
const { parseComponent } = require('../../compiler/parse-component');
const { versionFlags } = require('../../options/vue-version');
const { COMPONENT_UTILS, requireAs } = require('../../project/packages');
const { vueVersionOf } = require('../../project/vue');
const { legacyStyleFunctions } = require('../../sfc/compile-style');
const { compileInFile, fileOf, noteParsed } = require('../shared/job');
const { parseAsUtils } = require('../shared/parse-as-utils');
const { compileWithUtils } = require('./buble');

/** @typedef {import('../../../sfc').SFCParseOptions} ParseOptions */
/** @typedef {import('../../../types/options').SFCParserOptions} ParserOptions */
/** @typedef {typeof import('../../../types/component-utils')} ComponentUtils */
/** @typedef {typeof import('../../../sfc')} Sfc */

/** @type {WeakSet<object>} */
const standIns = new WeakSet();

/** A stand-in would be taken for the user's own compiler, and miss the single native call. */
const withoutStandIn = (/** @type {ParseOptions} */ options) =>
  options.compiler && standIns.has(options.compiler) ? { ...options, compiler: undefined } : options;

/**
 * Stands in for vue-template-compiler. vue-loader compiles through the stand-in below, which chooses the version.
 * @param {string} root
 */
function templateCompilerFor(root) {
  // Refuses an unsupported version once, at the start, and not for each component.
  versionFlags(vueVersionOf(undefined, root));
  const compiler = {
    compile,
    ssrCompile,
    generateCodeFrame,
    parseComponent: (/** @type {string} */ source, /** @type {ParserOptions | undefined} */ options) =>
      parseComponent(source, { vueVersion: vueVersionOf(fileOf(), root), ...options }),
  };
  standIns.add(compiler);
  return compiler;
}

/**
 * Stands in for the @vue/component-compiler-utils of vue-loader, which is loaded when it is needed.
 * @type {(root: string, tool: import('../../project/packages').Package) => Omit<ComponentUtils, 'parse'> & Pick<Sfc, 'parse'>}
 */
function componentUtilsFor(root, tool) {
  const load = () => /** @type {ComponentUtils} */ (requireAs(tool, COMPONENT_UTILS));
  return {
    parse(options) {
      const vueVersion = vueVersionOf(fileOf(options.filename), root);
      const descriptor = parseAsUtils(vueVersion.startsWith('2.6.') ? withoutStandIn(options) : options, vueVersion);
      return noteParsed(options.source, options.filename, descriptor);
    },
    compileTemplate: (options) => compileInFile(options, root, (completed) => compileWithUtils(load(), completed)),
    ...legacyStyleFunctions(load),
  };
}

module.exports = { componentUtilsFor, templateCompilerFor };
