'use strict';

const { compileScript } = require('./compile-script');
const { compileStyle, compileStyleAsync } = require('./compile-style');
const { parse } = require('./parse');
const { rewriteDefault } = require('./rewrite-default');

/** @typedef {'parse' | 'compileScript' | 'compileStyle' | 'compileStyleAsync' | 'rewriteDefault'} Name */

/**
 * The functions of `vue/compiler-sfc` that are not about templates, for one project.
 * @param {import('./project').Project} project
 * @returns {Pick<typeof import('../../sfc'), Name>}
 */
function componentFunctionsFor(project) {
  return {
    parse: (options) => parse(options, project),
    compileScript: (descriptor, options) => compileScript(descriptor, options, project),
    compileStyle: (options) => compileStyle(options, project),
    compileStyleAsync: (options) => compileStyleAsync(options, project),
    rewriteDefault: (code, name, parserPlugins) => rewriteDefault(code, name, parserPlugins, project),
  };
}

module.exports = { componentFunctionsFor };
