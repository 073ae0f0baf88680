'use strict';

const { generateCodeFrame } = require('../../compiler/code-frame');
const { parseComponent } = require('../../compiler/parse-component');
const { compilerSfcOf, vueVersionOf } = require('../../project/vue');
const { compileTemplate } = require('../../sfc/compile-template');
const { componentFunctionsFor } = require('../../sfc/component-functions');
const { compileInFile, noteParsed } = require('./job');

/** @typedef {typeof import('../../../sfc')} Sfc */

/**
 * Stands in for `vue/compiler-sfc`, whose own exports are shared and so stay as they are. It is told the project's
 * root, since a tool may run from anywhere.
 * @type {(root: string) => Omit<Sfc, 'compileComponent'>}
 */
function sfcCompilerFor(root) {
  const vueVersion = vueVersionOf(undefined, root);
  const functions = componentFunctionsFor({ vueVersion, loadCompilerSfc: (filename) => compilerSfcOf(filename, root) });
  return {
    ...functions,
    generateCodeFrame,
    parseComponent: (source, options) => parseComponent(source, { vueVersion, ...options }),
    parse: (options) => noteParsed(options.source, options.filename, functions.parse(options)),
    compileTemplate: (options) => compileInFile(options, root, compileTemplate),
  };
}

module.exports = { sfcCompilerFor };
