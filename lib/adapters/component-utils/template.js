'use strict';

// The `compileTemplate` of component-compiler-utils: the caller's compiler, and then buble.

// @ts-expect-error It has no types.
const transpile = require('vue-template-es2015-compiler');
const { Release } = require('../../backend/native');
const { isProduction } = require('../../base/environment');
const { given, givenCopy } = require('../../base/objects');
const { badOption } = require('../../options/settings');
const { assetModule, readAssetOptions } = require('../../sfc/assets');
const { NO_CODE, withHtml } = require('../../sfc/compile-template');
const { layOut } = require('../shared/lay-out');

/** @typedef {import('../../../types/component-utils').TemplateCompileOptions} Options */
/** @typedef {import('../../../types/component-utils').TemplateCompileResult} Result */
/** @typedef {import('../../compiler/compile').Result} Compiled */

/** @type {(options: Options) => Result} */
const compileWithBuble = (options) => withHtml(options, compileHtml);

/** @type {(source: string, options: Options) => Result} */
function compileHtml(source, options) {
  const compiler = given(options, 'compiler') ?? require('../../compiler/compile');
  const run = (given(options, 'optimizeSSR') && compiler.ssrCompile) || compiler.compile;
  if (typeof run !== 'function') throw badOption('compiler', 'a template compiler', compiler);
  const { ast, render, staticRenderFns, tips, errors } = /** @type {Compiled} */ (
    run(source, compilerOptions(options))
  );
  const code = errors?.length > 0 ? NO_CODE : toModule(render, staticRenderFns, options);
  return { ast, code, source, tips, errors };
}

/** @param {Options} options */
function compilerOptions(options) {
  const shown = givenCopy(given(options, 'compilerOptions') ?? {});
  if (!given(options, 'transformAssetUrls')) return shown;
  // The first releases of Vue 2.7 still treat a base as this package does.
  const assets = readAssetOptions(options, Release.V2_7);
  const modules = [assetModule(JSON.stringify({ assets })), ...(given(shown, 'modules') || [])];
  return { ...shown, modules, filename: given(options, 'filename') };
}

/** @type {(render: string, staticRenderFns: string[], options: Options) => string} */
function toModule(render, staticRenderFns, options) {
  const isFunctional = Boolean(given(options, 'isFunctional'));
  const [first, ...rest] = [render, ...staticRenderFns].map(
    (it) => `function (${isFunctional ? '_h,_vm' : ''}) {${it}}`,
  );
  const settings = { ...given(options, 'transpileOptions') };
  settings.transforms = { ...given(settings, 'transforms'), stripWithFunctional: isFunctional };
  // Under their real names, buble would take a component's own `render` for these variables.
  const lowered = transpile(`var __render__ = ${first}\nvar __staticRenderFns__ = [${rest}]`, settings);
  const code = `${lowered.replace(/\bvar __(render|staticRenderFns)__ =/g, 'var $1 =')}\n`;
  if (given(options, 'isProduction') ?? isProduction()) return code;
  const marked = `${code}render._withStripped = true`;
  return given(options, 'prettify') ?? true ? layOut(marked) : marked;
}

module.exports = { compileWithBuble };
