'use strict';

// ESLint runs no rule on a file that it cannot parse, and a file has one parser for all plugins. Our rules need only
// the text. So this parser hands over to that of eslint-plugin-vue, and gives an empty program where there is none.

const path = require('path');
const { name, version } = require('../../package.json');
const { Positions } = require('../base/positions');
const { Component } = require('../component/component');
const { findPackage, requireAs } = require('../project/packages');

/** @typedef {import('../base/objects').Bag} Bag */

/** @param {string} text */
function emptyProgram(text) {
  const { line, column } = new Positions(text).at(text.length);
  const loc = { start: { line: 1, column: 0 }, end: { line, column: column - 1 } };
  return {
    ast: { type: 'Program', sourceType: 'module', body: [], tokens: [], comments: [], range: [0, text.length], loc },
  };
}

/** @type {(text: string, options: Bag) => Bag} */
function parseForESLint(text, options) {
  const file = path.resolve(options.filePath);
  const vuePlugin = findPackage('eslint-plugin-vue', path.dirname(file));
  if (!vuePlugin) return emptyProgram(text);
  try {
    return requireAs(vuePlugin, 'vue-eslint-parser').parseForESLint(text, options);
  } catch (error) {
    // With no parser for TypeScript, the project does not lint this script, and its template can still be checked.
    if (!options.parser && new Component({ file, text }, '2.7').mayHaveTypes) return emptyProgram(text);
    throw error;
  }
}

module.exports = { meta: { name: `${name}/parser`, version }, parseForESLint };
