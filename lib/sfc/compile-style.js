'use strict';

// The `compileStyle` of Vue 2.7's compiler-sfc, or on Vue 2.6 that of component-compiler-utils.

const { Flag, Release, StyleFlag, native } = require('../backend/native');
const { expectString, given, isObject, typeError } = require('../base/objects');
const { isBefore, versionFlags } = require('../options/vue-version');
const { componentUtilsOf } = require('../project/vue');
const { Reader } = require('../wire/reader');
const { needOfPostcss, postcssMapOptions } = require('./postcss-needs');

/** @typedef {import('../base/objects').Bag} Bag */

/** @typedef {import('./project').Project & { loadComponentUtils?: () => Bag | undefined }} StyleProject */

/** @type {(options: Bag, project: StyleProject) => Bag} */
function compileStyle(options, project) {
  const compiler = compilerThatIsNeeded(options, project);
  return compiler ? compiler.compileStyle(options) : compileNatively(options, project, false);
}

/** @type {(options: Bag, project: StyleProject) => Promise<Bag>} */
function compileStyleAsync(options, project) {
  const compiler = compilerThatIsNeeded(options, project);
  return compiler ? compiler.compileStyleAsync(options) : Promise.resolve(compileNatively(options, project, true));
}

/** @type {(options: Bag, project: StyleProject) => number} */
const versionOf = (options, project) =>
  versionFlags(given(options, 'vueVersion') ?? given(project, 'vueVersion'), given(options, 'filename'));

/** @type {(options: Bag, project: StyleProject) => Bag | undefined} */
function vuesCompiler(options, project) {
  const { loadCompilerSfc, loadComponentUtils = componentUtilsOf } = project;
  const load = isBefore(versionOf(options, project), Release.V2_7) ? loadComponentUtils : loadCompilerSfc;
  return load(given(options, 'filename'));
}

/** @type {(options: Bag, project: StyleProject) => Bag | undefined} */
function compilerThatIsNeeded(options, project) {
  if (!isObject(options)) throw typeError('The options', 'an object', options);
  const need = needOfPostcss(options);
  if (!need) return undefined;
  const compiler = vuesCompiler(options, project);
  if (compiler || need.isOptional) return compiler;
  throw new Error(
    `vtc-native leaves ${need.name} to Vue's own style compiler, and found none in the project. ` +
      'That is vue/compiler-sfc on Vue 2.7, and the real @vue/component-compiler-utils on Vue 2.6.',
  );
}

/** @type {(options: Bag, project: StyleProject, isAsync: boolean) => Bag} */
function compileNatively(options, project, isAsync) {
  const source = expectString('The option "source"', given(options, 'source'));
  const [scoped = true, trim = true] = [given(options, 'scoped'), given(options, 'trim')];
  const id = expectString('The option "id"', given(options, 'id') ?? (scoped ? undefined : ''));
  let flags = versionOf(options, project);
  if (given(options, 'isProd')) flags |= Flag.PRODUCTION;
  if (given(options, 'map') || postcssMapOptions(options)) flags |= Flag.SOURCE_MAP;
  const styleFlags = (scoped ? StyleFlag.SCOPED : 0) | (trim ? StyleFlag.TRIM : 0);

  const reader = new Reader(native.compileStyle(source, id, flags, styleFlags));
  if (!reader.flag()) {
    const error = require('./style-error').styleError(reader.string(), reader.number(), reader.number(), options);
    // Vue's asynchronous form gives only the message.
    return { code: '', map: undefined, errors: [isAsync ? error.message : error], rawResult: undefined };
  }
  const [code, mappings] = [reader.string(), reader.optionalString()];
  const map = mappings === undefined ? undefined : require('./style-map').styleMap(mappings, options, flags);
  return withRawResult(code, map, () => {
    const lazy = vuesCompiler(options, project)?.compileStyle({ ...options, id }).rawResult;
    return isAsync ? lazy?.sync() : lazy;
  });
}

/**
 * Only postcss can make its own result, so it runs when that is read.
 * @type {(code: string, map: Bag | undefined, create: () => unknown) => Bag}
 */
function withRawResult(code, map, create) {
  /** @type {{ value: unknown } | undefined} */
  let raw;
  return {
    code,
    map,
    errors: [],
    get rawResult() {
      return (raw ?? (raw = { value: create() })).value;
    },
    set rawResult(value) {
      raw = { value };
    },
  };
}

/**
 * Both functions as component-compiler-utils has them, whichever Vue the project is on.
 * @param {() => Bag | undefined} loadComponentUtils
 */
function legacyStyleFunctions(loadComponentUtils) {
  const project = { vueVersion: '2.6.14', loadComponentUtils, loadCompilerSfc: () => undefined };
  return {
    compileStyle: (/** @type {Bag} */ options) => compileStyle(options, project),
    compileStyleAsync: (/** @type {Bag} */ options) => compileStyleAsync(options, project),
  };
}

module.exports = { compileStyle, compileStyleAsync, legacyStyleFunctions };
