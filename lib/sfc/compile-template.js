'use strict';

const { Compilation } = require('../compiler/compilation');
const { compile, ssrCompile } = require('../compiler/compile');
const { readDiagnostics } = require('../wire/diagnostics');
const { isProduction } = require('../base/environment');
const { withLazyAst } = require('../compiler/lazy-ast');
const { Flag, native } = require('../backend/native');
const { expectString, given, givenEntries, isObject, typeError } = require('../base/objects');
const { Settings, badOption } = require('../options/settings');
const { Reader } = require('../wire/reader');
const { assetModule, readAssetOptions } = require('./assets');
const { preprocess } = require('./preprocess');
const { templateMap } = require('./template-map');

/** @typedef {import('../base/objects').Bag} Bag */

const NO_CODE = 'var render = function () {}\nvar staticRenderFns = []\n';

/** @type {(options: Bag) => Bag} */
const compileTemplate = (options) => withHtml(options, compileHtml);

/**
 * Turns a template language into HTML, and has that compiled.
 * @type {(options: Bag, run: (html: string, options: Bag) => Bag) => Bag}
 */
function withHtml(options, run) {
  if (!isObject(options)) throw typeError('The options', 'an object', options);
  const written = expectString('The option "source"', given(options, 'source'));
  const lang = given(options, 'preprocessLang');
  const source = lang ? preprocess(written, lang, options) : written;
  if (source === undefined) {
    const problem = `Component ${given(options, 'filename')} uses lang ${lang} for template`;
    const tips = [`${problem}. Please install the language preprocessor.`];
    return { ast: {}, code: NO_CODE, source: written, tips, errors: [`${problem}, however it is not installed.`] };
  }
  return run(source, options);
}

/** @type {(source: string, options: Bag) => Bag} */
function compileHtml(source, options) {
  const compiler = given(options, 'compiler');
  const isServer = Boolean(given(options, 'optimizeSSR') && (!compiler || compiler.ssrCompile));
  const run = compiler && (isServer ? compiler.ssrCompile : compiler.compile);
  if (compiler && typeof run !== 'function') throw badOption('compiler', 'a template compiler', compiler);
  if (compiler && run !== compile && run !== ssrCompile)
    return withMap(compileThrough(run, source, options), options, []);

  const settings = readSettings(options, given(options, 'compilerOptions'), isServer ? Flag.SERVER : 0);
  if (settings.hasHooks) settings.options = compilerOptions(options);
  const compilation = new Compilation(source, settings);
  const { errors, tips } = compilation.report;
  const [code, ...points] = errors.length > 0 ? [NO_CODE] : compilation.code;
  return withMap(withLazyAst({ code, source, tips, errors }, compilation), options, points);
}

/** @type {(result: Bag, options: Bag, points: string[]) => Bag} */
function withMap(result, options, points) {
  if (given(options, 'sourceMap')) result.map = templateMap(options, result.code, points);
  return result;
}

/** @type {(options: Bag, compilerOptions: Bag | undefined, flags: number) => Settings} */
function readSettings(options, compilerOptions, flags) {
  const [production, prettify] = [given(options, 'isProduction'), given(options, 'prettify')];
  // Vue hands `transpileOptions` to Babel's parser, where only these two plugins add syntax that oxc lacks.
  const transpileOptions = given(options, 'transpileOptions');
  const plugins = transpileOptions ? [given(transpileOptions, 'plugins')].flat(2) : [];
  flags |= Flag.MODULE;
  if (production === undefined ? isProduction() : production) flags |= Flag.PRODUCTION;
  if (prettify === undefined || prettify) flags |= Flag.PRETTIFY;
  if (given(options, 'sourceMap') && !given(options, 'preprocessLang')) flags |= Flag.SOURCE_MAP;
  if (given(options, 'isFunctional')) flags |= Flag.FUNCTIONAL;
  if (given(options, 'isTS') || plugins.includes('typescript')) flags |= Flag.TYPESCRIPT;
  if (plugins.includes('jsx')) flags |= Flag.JSX;
  if (given(options, 'transformAssetUrls')) flags |= Flag.ASSETS;

  const settings = new Settings(compilerOptions, flags, given(options, 'filename'));
  settings.setBindings(given(options, 'bindings'));
  const assets = readAssetOptions(options, settings.flags);
  if (assets) settings.setExtra('assets', assets);
  return settings;
}

/**
 * The options that a compiler or a hook is shown.
 * @param {Bag} options
 */
function compilerOptions(options) {
  const shown = Object.fromEntries(givenEntries(given(options, 'compilerOptions') ?? {}));
  if (given(options, 'transformAssetUrls')) shown.filename = given(options, 'filename');
  shown.bindings = given(options, 'bindings');
  return shown;
}

/**
 * With the caller's own compiler, only asset URLs and the stripping of `with` are native.
 * @type {(run: Function, source: string, options: Bag) => Bag}
 */
function compileThrough(run, source, options) {
  const shown = compilerOptions(options);
  const settings = readSettings(
    options,
    { outputSourceRange: given(shown, 'outputSourceRange'), vueVersion: '2.7' },
    0,
  );
  const extras = settings.extrasJson;
  if (settings.flags & Flag.ASSETS) shown.modules = [assetModule(extras), ...(given(shown, 'modules') || [])];
  const { ast, render, staticRenderFns, tips, errors } = run(source, shown);
  if (errors?.length > 0) return { ast, code: NO_CODE, source, tips, errors };

  const reader = new Reader(native.toModule(JSON.stringify([render, staticRenderFns]), settings.flags, extras));
  const [code] = reader.strings();
  const broken = readDiagnostics(reader, source, settings, undefined, true).errors;
  return broken.length > 0 ? { ast, code: NO_CODE, source, tips, errors: broken } : { ast, code, source, tips, errors };
}

module.exports = { NO_CODE, compileTemplate, withHtml };
