'use strict';

const { compileScript } = require('./compile-script');
const { compileStyle, compileStyleAsync } = require('./compile-style');
const { parse } = require('./parse');
const { compilerSfcFor } = require('./project');

/** @typedef {import('../base/objects').Bag} Bag */

/**
 * The functions of `vue/compiler-sfc` that are not about templates, for one project.
 * @param {import('./project').Project} project
 */
function componentFunctionsFor(project) {
  /** @type {(name: string) => (...args: any[]) => any} */
  const leftToVue =
    (name) =>
    (...args) =>
      compilerSfcFor(project, args[0]?.filename, name)[name](...args);
  return {
    /** @type {(options: Bag) => Bag} */
    parse: (options) => parse(options, project),
    /** @type {(descriptor: Bag, options?: Bag) => Bag} */
    compileScript: (descriptor, options) => compileScript(descriptor, options, project),
    /** @type {(options: Bag) => Bag} */
    compileStyle: (options) => compileStyle(options, project),
    /** @type {(options: Bag) => Promise<Bag>} */
    compileStyleAsync: (options) => compileStyleAsync(options, project),
    rewriteDefault: leftToVue('rewriteDefault'),
  };
}

module.exports = { componentFunctionsFor };
