'use strict';

// component-compiler-utils passes render code through a fork of buble, which lowers it to ES5. buble parses nothing
// after ES2018, and its errors point into the generated code.

const { Script } = require('vm');
const { isProduction } = require('../../base/environment');
const { NO_CODE } = require('../../sfc/compile-template');
const { layOut } = require('../shared/lay-out');

/** @typedef {import('../../../types/compile-template').TemplateCompiler} TemplateCompiler */
/** @typedef {import('../../../types/component').WarningMessage} Message */
/** @typedef {import('../../../types/component-utils').TemplateCompileOptions} Options */
/** @typedef {import('../../../types/component-utils').TemplateCompileResult} Result */
/** @typedef {import('../../options/settings').Options} CompilerOptions */
/** @typedef {TemplateCompiler['compile']} Compile */
/** @typedef {Error & { snippet: string, loc: { line: number, column: number } }} BubleError */

/** @param {string} reason */
const beyondBuble = (reason) =>
  `buble, which lowers this project's templates to ES5, cannot compile this expression: ${reason}\n` +
  'Move it into a method or a computed property.';

/**
 * The start of the longest text around buble's position that the template has too.
 * @type {(error: BubleError, html: string) => import('../../../types/ast').SourceRange}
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
 * @type {(error: BubleError, html: string, options: CompilerOptions, compile: Compile) => Result['errors']}
 */
function explain(error, html, options, compile) {
  if (typeof error?.snippet !== 'string' || !error.loc) throw error;
  const { errors } = /** @type {import('../../compiler/compile').Result} */ (
    compile(html, { ...options, strict: true })
  );
  if (errors?.length > 0) return errors;
  return [{ msg: beyondBuble(error.message.replace(/ \(\d+:\d+\)$/, '')), ...rangeInTemplate(error, html) }];
}

/**
 * buble reads async arrow functions and methods, and for most of them writes code that does not parse.
 * @type {(code: string, html: string) => Message[]}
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
 * The `compileTemplate` of @vue/component-compiler-utils, with our printer in place of prettier.
 * @type {(utils: typeof import('../../../types/component-utils'), options: Options) => Result}
 */
function compileWithUtils(utils, options) {
  const compiler = /** @type {Required<TemplateCompiler>} */ (options.compiler);
  const { prettify: isPretty = true, isProduction: isForProduction = isProduction() } = options;
  /** @type {[string, CompilerOptions, Compile] | undefined} After preprocessing, with asset modules. */
  let call;
  /** @type {(name: keyof TemplateCompiler) => Compile} */
  const watched = (name) =>
    compiler[name] &&
    ((html, given) => {
      call = [html, given, compiler[name]];
      return compiler[name](html, given);
    });

  try {
    const result = utils.compileTemplate({
      ...options,
      compiler: { compile: watched('compile'), ssrCompile: watched('ssrCompile') },
      compilerOptions: { lowerSyntax: true, ...options.compilerOptions },
      prettify: false,
    });
    const errors = findGarbled(result.code, result.source);
    if (errors.length > 0) return { ...result, code: NO_CODE, errors };
    if (isPretty && !isForProduction) result.code = layOut(result.code);
    return result;
  } catch (error) {
    if (!call) throw error;
    const errors = explain(/** @type {BubleError} */ (error), ...call);
    return { ast: undefined, code: NO_CODE, source: call[0], tips: [], errors };
  }
}

module.exports = { compileWithUtils };
