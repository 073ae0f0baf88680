'use strict';

// ESLint runs no rule on a file that it cannot parse, and a file has one parser for all plugins. Our rules need only
// the text. So this parser hands over to that of eslint-plugin-vue, and gives an empty program where there is none.

const path = require('path');
const { name, version } = require('../../package.json');
const { Positions } = require('../base/positions');
const { Component } = require('../component/component');
const { findPackage, requireAs } = require('../project/packages');

/** @typedef {import('./directives').CommentKind} CommentKind */
/** @typedef {{ filePath: string, parser?: unknown, ecmaVersion?: unknown }} Options */
/** @typedef {{ ast: object }} Parsed */
/** @typedef {{ parseForESLint(text: string, options: Options): Parsed }} Parser */

/** @type {WeakMap<object, CommentKind[]>} For each program that came from here. */
const unreadComments = new WeakMap();

/** @param {string} text */
function emptyProgram(text) {
  const { line, column } = new Positions(text).at(text.length);
  const loc = { start: { line: 1, column: 0 }, end: { line, column: column - 1 } };
  return {
    ast: { type: 'Program', sourceType: 'module', body: [], tokens: [], comments: [], range: [0, text.length], loc },
  };
}

/** @type {(text: string, options: Options) => Parsed | undefined} */
function parseAsVuePlugin(text, options) {
  const file = path.resolve(options.filePath);
  const vuePlugin = findPackage('eslint-plugin-vue', path.dirname(file));
  try {
    return vuePlugin && /** @type {Parser} */ (requireAs(vuePlugin, 'vue-eslint-parser')).parseForESLint(text, options);
  } catch (error) {
    // With nothing set up for its syntax, the project does not lint this script, and our rules can still run.
    const isLinted = options.parser || (options.ecmaVersion && !new Component({ file, text }, '2.7').mayHaveTypes);
    if (isLinted) throw error;
    return undefined;
  }
}

/** @type {(text: string, options: Options) => Parsed} */
function parseForESLint(text, options) {
  const parsed = parseAsVuePlugin(text, options);
  const result = parsed ?? emptyProgram(text);
  unreadComments.set(result.ast, parsed ? ['html'] : ['html', 'script']);
  return result;
}

/** @type {(program: object) => CommentKind[]} The comments whose directives are left to us. */
const commentsLeftIn = (program) => unreadComments.get(program) ?? [];

module.exports = { commentsLeftIn, meta: { name: `${name}/parser`, version }, parseForESLint };
