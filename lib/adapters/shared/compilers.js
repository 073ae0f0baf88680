'use strict';

// What the adapters hand to a tool in place of Vue's packages. Each is told the project's Vue version, since a tool
// may run from anywhere.

const { generateCodeFrame } = require('../../compiler/code-frame');
const { compile, ssrCompile } = require('../../compiler/compile');
const { parseComponent } = require('../../compiler/parse-component');
const { versionFlags } = require('../../options/vue-version');
const { compileTemplate } = require('../../sfc/compile-template');
const { componentFunctionsFor } = require('../../sfc/component-functions');
const { parse } = require('../../sfc/parse');
const { compileWithUtils } = require('./buble');
const { compileInFile, noteParsed, vueVersionFor } = require('./job');

/** @typedef {import('../../base/objects').Bag} Bag */

/** @type {WeakSet<Bag>} */
const standIns = new WeakSet();

/** A stand-in would be taken for the user's own compiler, and miss the single native call. */
const withoutStandIn = (/** @type {Bag} */ options) =>
  standIns.has(options.compiler) ? { ...options, compiler: undefined } : options;

/**
 * Stands in for vue-template-compiler. The tool compiles through one of the two below, which choose the version.
 * @param {string} vueVersion
 */
function templateCompilerFor(vueVersion) {
  // Refuses an unsupported version once, at the start, and not for each component.
  versionFlags(vueVersion);
  const compiler = {
    compile,
    ssrCompile,
    generateCodeFrame,
    parseComponent: (/** @type {string} */ source, /** @type {Bag | undefined} */ options) =>
      parseComponent(source, { vueVersion: vueVersionFor(vueVersion), ...options }),
  };
  standIns.add(compiler);
  return compiler;
}

/**
 * Stands in for @vue/component-compiler-utils.
 * @param {() => Bag} load Gives the tool's own, when it is needed.
 * @param {string} projectVersion
 * @returns {Bag}
 */
function componentUtilsFor(load, projectVersion) {
  /** @param {Bag} options */
  function parseAsUtils(options) {
    const vueVersion = vueVersionFor(projectVersion, options.filename);
    // On Vue 2.7, our `parse` has the defaults of compiler-sfc.
    if (!vueVersion.startsWith('2.6.')) return load().parse(options);
    return parse(withoutStandIn(options), { vueVersion, loadCompilerSfc: () => undefined });
  }
  return {
    parse: (/** @type {Bag} */ options) => noteParsed(options.source, options.filename, parseAsUtils(options)),
    compileTemplate: (/** @type {Bag} */ options) =>
      compileInFile(options, projectVersion, (completed) => compileWithUtils(load(), completed)),
    compileStyle: (/** @type {Bag} */ options) => load().compileStyle(options),
    compileStyleAsync: (/** @type {Bag} */ options) => load().compileStyleAsync(options),
  };
}

/**
 * Stands in for `vue/compiler-sfc`, whose own exports are shared and so stay as they are.
 * @param {() => Bag} loadCompilerSfc Gives the project's, when it is needed.
 * @param {string} vueVersion
 * @returns {Bag}
 */
function sfcCompilerFor(loadCompilerSfc, vueVersion) {
  const functions = componentFunctionsFor({ vueVersion, loadCompilerSfc });
  return {
    ...functions,
    generateCodeFrame,
    parseComponent: templateCompilerFor(vueVersion).parseComponent,
    parse: (/** @type {Bag} */ options) =>
      noteParsed(options.source, options.filename, functions.parse(withoutStandIn(options))),
    compileTemplate: (/** @type {Bag} */ options) => compileInFile(options, vueVersion, compileTemplate),
  };
}

module.exports = { componentUtilsFor, sfcCompilerFor, templateCompilerFor };
