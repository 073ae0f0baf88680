'use strict';

const { Compilation } = require('./compilation');
const { Flag } = require('../backend/native');
const { expectString } = require('../base/objects');
const { Settings } = require('../options/settings');

/** @typedef {import('../options/settings').Options} Options */
/** @typedef {import('../../types/results').CompiledResult<import('../wire/diagnostics').Entry>} Result */

/**
 * @param {unknown} template
 * @param {Options | undefined} options
 * @param {number} flags
 * @returns {Result}
 */
function compileWith(template, options, flags) {
  const compilation = new Compilation(expectString('The template', template), new Settings(options, flags));
  const { code, report } = compilation;
  return compilation.withAst({
    render: code[0],
    staticRenderFns: code.slice(1),
    errors: report.errors,
    tips: report.tips,
  });
}

/**
 * @param {string} template
 * @param {Options} [options]
 */
function compile(template, options) {
  return compileWith(template, options, 0);
}

/**
 * @param {string} template
 * @param {Options} [options]
 */
function ssrCompile(template, options) {
  return compileWith(template, options, Flag.SERVER);
}

module.exports = { compile, ssrCompile };
