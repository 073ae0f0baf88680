'use strict';

const { compileScript } = require('./compile-script');
const { compileStyle, compileStyleAsync } = require('./compile-style');
const { parse } = require('./parse');
const { rewriteDefault } = require('./rewrite-default');

/** @typedef {import('../base/objects').Bag} Bag */

/**
 * The functions of `vue/compiler-sfc` that are not about templates, for one project.
 * @param {import('./project').Project} project
 */
function componentFunctionsFor(project) {
  return {
    /** @type {(options: Bag) => Bag} */
    parse: (options) => parse(options, project),
    /** @type {(descriptor: Bag, options?: Bag) => Bag} */
    compileScript: (descriptor, options) => compileScript(descriptor, options, project),
    /** @type {(options: Bag) => Bag} */
    compileStyle: (options) => compileStyle(options, project),
    /** @type {(options: Bag) => Promise<Bag>} */
    compileStyleAsync: (options) => compileStyleAsync(options, project),
    /** @type {(code: string, name: string, parserPlugins?: unknown[]) => string} */
    rewriteDefault: (code, name, parserPlugins) => rewriteDefault(code, name, parserPlugins, project),
  };
}

module.exports = { componentFunctionsFor };
