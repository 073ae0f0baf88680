'use strict';

const { Compilation } = require('../compiler/compilation');
const { compile, ssrCompile } = require('../compiler/compile');
const { readDiagnostics } = require('../wire/diagnostics');
const { Flag, native } = require('../backend/native');
const { expectString, given, givenCopy, isObject, typeError } = require('../base/objects');
const { badOption } = require('../options/settings');
const { Reader } = require('../wire/reader');
const { assetModule } = require('./assets');
const { moduleSettings } = require('./module-settings');
const { preprocess } = require('./preprocess');
const { templateMap } = require('./template-map');

/** @typedef {import('../../types/compile-template').SFCTemplateCompileOptions} Options */
/** @typedef {import('../../types/compile-template').SFCTemplateCompileResults} Result */
/** @typedef {import('../../types/compile-template').TemplateCompiler} TemplateCompiler */

const NO_CODE = 'var render = function () {}\nvar staticRenderFns = []\n';

/** @type {(options: Options) => Result} */
const compileTemplate = (options) => withHtml(options, compileHtml);

/**
 * Turns a template language into HTML, and has that compiled.
 * @type {(options: Options, run: (html: string, options: Options) => Result) => Result}
 */
function withHtml(options, run) {
  if (!isObject(options)) throw typeError('The options', 'an object', options);
  const written = expectString('The option "source"', given(options, 'source'));
  const lang = given(options, 'preprocessLang');
  const source = lang ? preprocess(written, lang, options) : written;
  if (source === undefined) {
    const problem = `Component ${given(options, 'filename')} uses lang ${lang} for template`;
    const tips = [`${problem}. Please install the language preprocessor.`];
    const ast = /** @type {Result['ast']} */ ({});
    return { ast, code: NO_CODE, source: written, tips, errors: [`${problem}, however it is not installed.`] };
  }
  return run(source, options);
}

/** @type {(source: string, options: Options, flags?: number) => Result} */
function compileHtml(source, options, flags = 0) {
  const compiler = given(options, 'compiler');
  const isServer = Boolean(given(options, 'optimizeSSR') && (!compiler || compiler.ssrCompile));
  const run = compiler && (isServer ? compiler.ssrCompile : compiler.compile);
  if (compiler && typeof run !== 'function') throw badOption('compiler', 'a template compiler', compiler);
  if (run && run !== compile && run !== ssrCompile)
    return withMap(compileThrough(run, source, options, flags), options, []);

  const settings = moduleSettings(options, given(options, 'compilerOptions'), flags | (isServer ? Flag.SERVER : 0));
  if (settings.hasHooks) settings.options = compilerOptions(options);
  const compilation = new Compilation(source, settings);
  const { errors, tips } = compilation.report;
  const [code, ...points] = errors.length > 0 ? [NO_CODE] : compilation.code;
  return withMap(compilation.withAst({ code, source, tips, errors }), options, points);
}

/** @type {(result: Result, options: Options, points: string[]) => Result} */
function withMap(result, options, points) {
  if (given(options, 'sourceMap')) result.map = templateMap(options, result.code, points);
  return result;
}

/**
 * The options that a compiler or a hook is shown.
 * @param {Options} options
 */
function compilerOptions(options) {
  const shown = givenCopy(given(options, 'compilerOptions') ?? {});
  if (given(options, 'transformAssetUrls')) shown.filename = given(options, 'filename');
  shown.bindings = given(options, 'bindings');
  return shown;
}

/**
 * With the caller's own compiler, only asset URLs and the stripping of `with` are native.
 * @type {(run: TemplateCompiler['compile'], source: string, options: Options, flags: number) => Result}
 */
function compileThrough(run, source, options, flags) {
  const shown = compilerOptions(options);
  const settings = moduleSettings(
    options,
    { outputSourceRange: given(shown, 'outputSourceRange'), vueVersion: '2.7' },
    flags,
  );
  const extras = settings.extrasJson;
  if (settings.flags & Flag.ASSETS) shown.modules = [assetModule(extras), ...(given(shown, 'modules') || [])];
  const { ast, render, staticRenderFns, tips, errors } = /** @type {import('../compiler/compile').Result} */ (
    run(source, shown)
  );
  if (errors?.length > 0) return { ast, code: NO_CODE, source, tips, errors };

  const reader = new Reader(native.toModule(JSON.stringify([render, staticRenderFns]), settings.flags, extras));
  const [code] = reader.strings();
  const broken = readDiagnostics(reader, source, settings, undefined, true).errors;
  return broken.length > 0 ? { ast, code: NO_CODE, source, tips, errors: broken } : { ast, code, source, tips, errors };
}

module.exports = { NO_CODE, compileHtml, compileTemplate, withHtml };
