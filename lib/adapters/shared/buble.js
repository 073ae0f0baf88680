'use strict';

// Tools from before Vue 2.7 pass render code through a fork of buble, which lowers it to ES5. buble parses nothing
// after ES2018, and its errors point into the generated code.

const { Script } = require('vm');
const { isProduction } = require('../../base/environment');
const { NO_CODE } = require('../../sfc/compile-template');
const { native } = require('../../backend/native');

/** @typedef {import('../../base/objects').Bag} Bag */

/** @type {(options: Bag) => Bag} */
const forBuble = (options) => ({ lowerSyntax: true, ...options });

/** @param {string} reason */
const beyondBuble = (reason) =>
  `buble, which lowers this project's templates to ES5, cannot compile this expression: ${reason}\n` +
  'Move it into a method or a computed property.';

/**
 * The start of the longest text around buble's position that the template has too.
 * @type {(error: Bag, html: string) => Bag}
 */
function rangeInTemplate({ snippet, loc }, html) {
  const line = new RegExp(`^ *${loc.line} *: (.*)`, 'm').exec(snippet)?.[1] ?? '';
  let [from, to] = [loc.column, loc.column];
  while (to < line.length && html.includes(line.slice(from, to + 1))) to++;
  while (from > 0 && html.includes(line.slice(from - 1, to))) from--;
  if (to === loc.column) return {};
  const start = html.indexOf(line.slice(from, to)) + loc.column - from;
  return { start, end: start + 1 };
}

/**
 * Why buble threw `error`, as diagnostics. Any other error is thrown again.
 * @type {(error: any, html: string, options: Bag, compile: (html: string, options: Bag) => Bag) => Bag[]}
 */
function explain(error, html, options, compile) {
  if (typeof error?.snippet !== 'string' || !error.loc) throw error;
  const { errors } = compile(html, { ...options, strict: true });
  if (errors?.length > 0) return errors;
  return [{ msg: beyondBuble(error.message.replace(/ \(\d+:\d+\)$/, '')), ...rangeInTemplate(error, html) }];
}

/**
 * buble reads async arrow functions and methods, and for most of them writes code that does not parse.
 * @type {(code: string, html: string) => Bag[]}
 */
function findGarbled(code, html) {
  const start = html.search(/\basync(?:\s*\(|\s+(?!function\b)[\w$]+\s*(?:=>|\())/);
  if (start < 0) return [];
  try {
    new Script(code);
    return [];
  } catch {
    return [{ msg: beyondBuble('async functions are not supported'), start, end: start + 'async'.length }];
  }
}

/**
 * vue-jest keeps one statement out of coverage, which it finds only if it is spaced as prettier would.
 * @param {string} code What buble wrote.
 */
const layOut = (code) => native.prettify(code).replace('var _c=_vm._self._c||_h', 'var _c = _vm._self._c || _h');

/**
 * The `compileTemplate` of @vue/component-compiler-utils, with our printer in place of prettier.
 * @type {(utils: Bag, options: Bag) => Bag}
 */
function compileWithUtils(utils, options) {
  const { compiler, prettify: isPretty = true, isProduction: isForProduction = isProduction() } = options;
  /** @type {[string, Bag, (html: string, options: Bag) => Bag] | undefined} After preprocessing, with asset modules. */
  let call;
  const watched = (/** @type {string} */ name) =>
    compiler[name] &&
    ((/** @type {string} */ html, /** @type {Bag} */ given) => {
      call = [html, given, compiler[name]];
      return compiler[name](html, given);
    });

  try {
    const result = utils.compileTemplate({
      ...options,
      compiler: { compile: watched('compile'), ssrCompile: watched('ssrCompile') },
      compilerOptions: forBuble(options.compilerOptions),
      prettify: false,
    });
    const errors = findGarbled(result.code, result.source);
    if (errors.length > 0) return { ...result, code: NO_CODE, errors };
    if (isPretty && !isForProduction) result.code = layOut(result.code);
    return result;
  } catch (error) {
    if (!call) throw error;
    return { code: NO_CODE, source: call[0], tips: [], errors: explain(error, ...call) };
  }
}

module.exports = { compileWithUtils, explain, findGarbled, forBuble, layOut };
