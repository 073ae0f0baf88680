'use strict';

// The `compileStyle` of Vue 2.7's compiler-sfc, or on Vue 2.6 that of component-compiler-utils.

const { Flag, Release, StyleFlag, native } = require('../backend/native');
const { lazyProperty } = require('../base/lazy-property');
const { expectString, given, isObject, typeError } = require('../base/objects');
const { isBefore, versionFlags } = require('../options/vue-version');
const { componentUtilsOf } = require('../project/vue');
const { Reader } = require('../wire/reader');
const { annotationOf, readNamedMap, withAnnotation } = require('./named-map');
const { needOfPostcss, postcssMapOptions } = require('./postcss-needs');
const { handOver } = require('./project');

/** @typedef {import('../../types/component').RawSourceMap} SourceMap */
/** @typedef {import('../../types/component').SFCStyleCompileOptions} Options */
/** @typedef {import('../../types/component').SFCStyleCompileResults} Result */
/** @typedef {import('./project').Project} Project */
/** @typedef {import('./project').StyleCompiler} StyleCompiler */
/** @typedef {{ compiler: StyleCompiler | undefined, namedMap: SourceMap | undefined }} Route */

/** Only postcss can make its own result, so it runs when that is read. */
const withRawResult = lazyProperty('rawResult', 'errors');

/** @type {(options: Options, project: Project) => Result} */
function compileStyle(options, project) {
  const { compiler, namedMap } = routeOf(options, project);
  return compiler ? compiler.compileStyle(options) : compileNatively(options, namedMap, project, false);
}

/** @type {(options: Options, project: Project) => Promise<Result>} */
function compileStyleAsync(options, project) {
  const { compiler, namedMap } = routeOf(options, project);
  if (compiler) return compiler.compileStyleAsync(options);
  return Promise.resolve(compileNatively(options, namedMap, project, true));
}

/** @type {(options: Options, project: Project) => number} */
const versionOf = (options, project) =>
  versionFlags(given(options, 'vueVersion') ?? given(project, 'vueVersion'), given(options, 'filename'));

/** @type {(options: Options, project: Project, purpose: string) => StyleCompiler | undefined} */
function vuesCompiler(options, project, purpose) {
  const { loadCompilerSfc, loadComponentUtils = componentUtilsOf } = project;
  const load = isBefore(versionOf(options, project), Release.V2_7) ? loadComponentUtils : loadCompilerSfc;
  return /** @type {StyleCompiler | undefined} */ (handOver(load, given(options, 'filename'), purpose));
}

/** @type {(options: Options, project: Project) => Route} */
function routeOf(options, project) {
  if (!isObject(options)) throw typeError('The options', 'an object', options);
  const need = needOfPostcss(options);
  if (need) {
    const compiler = vuesCompiler(options, project, need);
    if (compiler) return { compiler, namedMap: undefined };
    throw new Error(
      `vtc-native leaves ${need} to Vue's own style compiler, and found none in the project. ` +
        'That is vue/compiler-sfc on Vue 2.7, and the real @vue/component-compiler-utils on Vue 2.6.',
    );
  }
  // postcss follows the comment unless it is given a map, is told to make none, or gives the sheet another name.
  const [mapOptions, filename] = [postcssMapOptions(options), given(options, 'filename')];
  const isFollowed = !given(options, 'map') && (mapOptions === undefined || (mapOptions && !mapOptions.from));
  const url = isFollowed ? annotationOf(String(given(options, 'source'))) : undefined;
  const namedMap = url === undefined ? undefined : readNamedMap(url, String(filename));
  if (namedMap !== 'unusual') return { compiler: undefined, namedMap };
  // Without postcss, this costs only that map.
  return { compiler: vuesCompiler(options, project, 'the map that it names'), namedMap: undefined };
}

/** @type {(options: Options, namedMap: SourceMap | undefined, project: Project, isAsync: boolean) => Result} */
function compileNatively(options, namedMap, project, isAsync) {
  const source = expectString('The option "source"', given(options, 'source'));
  const [scoped = true, trim = true] = [given(options, 'scoped'), given(options, 'trim')];
  const id = expectString('The option "id"', given(options, 'id') ?? (scoped ? undefined : ''));
  const [inMap, mapOptions] = [given(options, 'map') || namedMap, postcssMapOptions(options)];
  let flags = versionOf(options, project);
  if (given(options, 'isProd')) flags |= Flag.PRODUCTION;
  if (inMap || mapOptions) flags |= Flag.SOURCE_MAP;
  const isAnnotated = namedMap && !mapOptions;
  let styleFlags = (scoped ? StyleFlag.SCOPED : 0) | (trim ? StyleFlag.TRIM : 0);
  if (isAnnotated || (!inMap && !mapOptions && mapOptions !== undefined)) styleFlags |= StyleFlag.DROP_ANNOTATION;

  const reader = new Reader(native.compileStyle(source, id, flags, styleFlags));
  if (!reader.flag()) {
    const { styleError } = require('./style-error');
    const error = styleError(reader.string(), reader.number(), reader.number(), options, inMap);
    // Vue declares strings, but only its asynchronous form gives the message.
    const errors = /** @type {string[]} */ ([isAsync ? error.message : error]);
    return { code: '', map: undefined, errors, rawResult: undefined };
  }
  const [code, mappings] = [reader.string(), reader.optionalString()];
  const map = mappings === undefined ? undefined : require('./style-map').styleMap(mappings, options, inMap, flags);
  return withRawResult({ code: isAnnotated ? withAnnotation(code, options.filename) : code, map, errors: [] }, () => {
    const lazy = vuesCompiler(options, project, '"rawResult"')?.compileStyle({ ...options, id }).rawResult;
    return isAsync ? lazy?.sync() : lazy;
  });
}

/**
 * Both functions as component-compiler-utils has them, whichever Vue the project is on.
 * @param {Project['loadComponentUtils']} loadComponentUtils
 */
function legacyStyleFunctions(loadComponentUtils) {
  const project = { vueVersion: '2.6.14', loadComponentUtils, loadCompilerSfc: () => undefined };
  return {
    compileStyle: (/** @type {Options} */ options) => compileStyle(options, project),
    compileStyleAsync: (/** @type {Options} */ options) => compileStyleAsync(options, project),
  };
}

module.exports = { compileStyle, compileStyleAsync, legacyStyleFunctions };
