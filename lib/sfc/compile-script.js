'use strict';

const { Release, ScriptFlag, native } = require('../backend/native');
const { isProduction } = require('../base/environment');
const { bare, expectString, given, isObject, typeError, unpolluted } = require('../base/objects');
const { isBefore, versionFlags } = require('../options/vue-version');
const { Reader } = require('../wire/reader');
const { ScriptMap, readBindings, readFault, readImports } = require('../wire/script');
const { compilerSfcFor } = require('./project');
const { compilerThatMayRead, langFlags, pluginFlags } = require('./script-syntax');

/** @typedef {import('../base/objects').Bag} Bag */
/** @typedef {import('./project').Project} Project */
/**
 * @typedef {object} Request
 * @property {Bag} descriptor
 * @property {Bag} options
 * @property {Project} project
 * @property {string | undefined} filename
 * @property {unknown[]} plugins
 * @property {string[]} cssVars
 * @property {number} version
 * @property {number} flags
 */

/** Tells `compileTemplate` that these are not the bindings of `<script setup>`. */
const PLAIN_SCRIPT_MARK = bare({ value: false, enumerable: false, writable: false, configurable: false });

/** @type {Set<string>} */
const reportedMacros = new Set();

/**
 * @param {Bag} descriptor
 * @param {Bag | undefined} givenOptions
 * @param {Project} project
 * @returns {Bag}
 */
function compileScript(descriptor, givenOptions, project) {
  if (!isObject(descriptor)) throw typeError('The descriptor', 'the result of parse', descriptor);
  const [script, setup] = [given(descriptor, 'script'), given(descriptor, 'scriptSetup')];
  if (!script && !setup) throw new Error('[@vue/compiler-sfc] SFC contains no <script> tags.');
  if (script && setup && given(script, 'lang') !== given(setup, 'lang')) {
    throw new Error('[@vue/compiler-sfc] <script> and <script setup> must have the same language type.');
  }
  let flags = langFlags(given(setup || script, 'lang'));
  if (flags === undefined) return setup || script;

  const options = givenOptions ?? {};
  const filename = given(descriptor, 'filename');
  const cssVars = given(descriptor, 'cssVars') ?? [];
  const plugins = [...(given(options, 'babelParserPlugins') || [])];
  flags |= pluginFlags(plugins);
  if (given(options, 'isProd')) flags |= ScriptFlag.PRODUCTION;

  // Only new code depends on the release.
  const version = setup || cssVars.length > 0 ? versionFlags(project.vueVersion, filename) : Release.V2_7_16;
  const request = { descriptor, options, project, filename, plugins, cssVars, version, flags };
  if (isBefore(version, Release.V2_7_14)) {
    const purpose = `${setup ? '<script setup>' : 'v-bind() in styles'} before Vue 2.7.14`;
    return compilerSfcFor(project, filename, purpose).compileScript(descriptor, options);
  }
  return setup ? compileSetup(setup, script, request) : compilePlain(script, request);
}

/** @type {(script: Bag, request: Request) => Bag} */
function compilePlain(script, request) {
  const { cssVars, version, flags } = request;
  const written = expectString("The script's content", given(script, 'content'));
  const extras = cssVars.length > 0 ? JSON.stringify({ id: scopeOf(request), cssVars }) : '';
  const reader = new Reader(native.compilePlainScript(written, version, flags, extras));
  const fault = readFault(reader);
  // As in Vue, it is for the bundler to report a plain script that does not parse.
  if (fault) return retryInVue(fault, written, request) ?? script;

  const content = reader.optionalString() ?? written;
  const hasOptions = reader.flag();
  const bindings = readBindings(reader);
  if (hasOptions) Object.defineProperty(bindings, '__isScriptSetup', PLAIN_SCRIPT_MARK);
  const block = copyWith(script, { content, map: given(script, 'map'), bindings });
  return addLazyAst(block, 'scriptAst', script, request);
}

/** @type {(setup: Bag, script: Bag | null, request: Request) => Bag} */
function compileSetup(setup, script, request) {
  const { descriptor, cssVars, version } = request;
  const source = expectString("The descriptor's source", given(descriptor, 'source'));
  const filename = String(request.filename ?? '');
  const template = given(descriptor, 'template');
  const isHtml = template && !given(template, 'src') && !given(template, 'lang');
  const flags =
    request.flags |
    (isHtml ? ScriptFlag.HAS_TEMPLATE : 0) |
    (given(request.options, 'sourceMap') === false ? 0 : ScriptFlag.SOURCE_MAP);
  const plain = script ? [script.start, script.end] : undefined;
  const id = cssVars.length > 0 ? scopeOf(request) : undefined;
  const extras = JSON.stringify({ id, cssVars, filename, setup: [setup.start, setup.end], plain });
  const reader = new Reader(native.compileScriptSetup(source, isHtml ? template.content : '', version, flags, extras));

  reader.strings().forEach(warnOfImportedMacro);
  const fault = readFault(reader);
  const retried = fault && retryInVue(fault, source, request);
  if (retried) return retried;
  if (fault) throw fault;

  const bindings = readBindings(reader);
  const imports = readImports(reader);
  const content = reader.string();
  const mappings = reader.optionalString();
  const map = mappings === undefined ? undefined : new ScriptMap(mappings, filename, source);
  const block = addLazyAst(copyWith(setup, { bindings, imports, content, map }), 'scriptAst', script, request);
  return addLazyAst(block, 'scriptSetupAst', setup, request);
}

/** @type {(block: Bag, fields: Bag) => Bag} Several times faster than a spread that more fields follow. */
const copyWith = (block, fields) => Object.assign({}, block, fields);

/** @type {(request: Request) => string} */
const scopeOf = ({ options }) => String(given(options, 'id') || '').replace(/^data-v-/, '');

/** @type {(fault: Error, code: string, request: Request) => Bag | undefined} */
const retryInVue = (fault, code, request) =>
  compilerThatMayRead(fault, code, request)?.compileScript(request.descriptor, request.options);

/** @param {string} name */
function warnOfImportedMacro(name) {
  if (reportedMacros.has(name) || isProduction()) return;
  reportedMacros.add(name);
  const message = `\`${name}\` is a compiler macro and no longer needs to be imported.`;
  console.warn(`\x1b[1m\x1b[33m[@vue/compiler-sfc]\x1b[0m\x1b[33m ${message}\x1b[0m\n`);
}

/**
 * Babel's statements, which the project's compiler-sfc parses when they are first read. The accessors ignore `this`,
 * so they work behind a proxy, on a copy and on a sealed block.
 * @type {(block: Bag, key: string, script: Bag | null, request: Request) => Bag}
 */
function addLazyAst(block, key, script, { project, filename, plugins }) {
  /** @type {Bag | undefined} */
  let parsed = script ? undefined : {};
  const parse = () => {
    const alone = { filename, script: { content: script?.content, lang: script?.lang }, cssVars: [] };
    return compilerSfcFor(project, filename, key).compileScript(alone, { babelParserPlugins: plugins });
  };
  const get = () => (parsed = parsed ?? parse())?.scriptAst;
  const set = (/** @type {unknown} */ scriptAst) => void (parsed = { scriptAst });
  return Object.defineProperty(block, key, unpolluted({ get, set, enumerable: true, configurable: true }));
}

module.exports = { compileScript };
