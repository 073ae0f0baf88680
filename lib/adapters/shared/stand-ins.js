'use strict';

// What the adapters hand to a tool in place of Vue's packages. Each is told the project's root, since a tool may run
// from anywhere.

const { generateCodeFrame } = require('../../compiler/code-frame');
const { compile, ssrCompile } = require('../../compiler/compile');
const { parseComponent } = require('../../compiler/parse-component');
const { versionFlags } = require('../../options/vue-version');
const { COMPONENT_UTILS, requireAs } = require('../../project/packages');
const { compilerSfcOf, vueVersionOf } = require('../../project/vue');
const { legacyStyleFunctions } = require('../../sfc/compile-style');
const { compileTemplate } = require('../../sfc/compile-template');
const { componentFunctionsFor } = require('../../sfc/component-functions');
const { compileWithUtils } = require('./buble');
const { compileInFile, fileOf, noteParsed } = require('./job');
const { parseAsUtils } = require('./parse-as-utils');

/** @typedef {import('../../base/objects').Bag} Bag */

/** @type {WeakSet<Bag>} */
const standIns = new WeakSet();

/** A stand-in would be taken for the user's own compiler, and miss the single native call. */
const withoutStandIn = (/** @type {Bag} */ options) =>
  standIns.has(options.compiler) ? { ...options, compiler: undefined } : options;

/**
 * Stands in for vue-template-compiler. The tool compiles through one of the two below, which choose the version.
 * @param {string} root
 */
function templateCompilerFor(root) {
  // Refuses an unsupported version once, at the start, and not for each component.
  versionFlags(vueVersionOf(undefined, root));
  const compiler = {
    compile,
    ssrCompile,
    generateCodeFrame,
    parseComponent: (/** @type {string} */ source, /** @type {Bag | undefined} */ options) =>
      parseComponent(source, { vueVersion: vueVersionOf(fileOf(), root), ...options }),
  };
  standIns.add(compiler);
  return compiler;
}

/**
 * Stands in for the @vue/component-compiler-utils of a tool, which is loaded when it is needed.
 * @type {(root: string, tool: import('../../project/packages').Package) => Bag}
 */
function componentUtilsFor(root, tool) {
  const load = () => requireAs(tool, COMPONENT_UTILS);
  return {
    parse(/** @type {Bag} */ options) {
      const vueVersion = vueVersionOf(fileOf(options.filename), root);
      const descriptor = parseAsUtils(vueVersion.startsWith('2.6.') ? withoutStandIn(options) : options, vueVersion);
      return noteParsed(options.source, options.filename, descriptor);
    },
    compileTemplate: (/** @type {Bag} */ options) =>
      compileInFile(options, root, (completed) => compileWithUtils(load(), completed)),
    ...legacyStyleFunctions(load),
  };
}

/**
 * Stands in for `vue/compiler-sfc`, whose own exports are shared and so stay as they are.
 * @type {(root: string) => Bag}
 */
function sfcCompilerFor(root) {
  const vueVersion = vueVersionOf(undefined, root);
  const functions = componentFunctionsFor({ vueVersion, loadCompilerSfc: (filename) => compilerSfcOf(filename, root) });
  return {
    ...functions,
    generateCodeFrame,
    parseComponent: templateCompilerFor(root).parseComponent,
    parse: (/** @type {Bag} */ options) =>
      noteParsed(options.source, options.filename, functions.parse(withoutStandIn(options))),
    compileTemplate: (/** @type {Bag} */ options) => compileInFile(options, root, compileTemplate),
  };
}

module.exports = { componentUtilsFor, sfcCompilerFor, templateCompilerFor };
