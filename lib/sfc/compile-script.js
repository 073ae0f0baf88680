'use strict';

const { Release, ScriptFlag, native } = require('../backend/native');
const { isProduction } = require('../base/environment');
const { lazyProperty } = require('../base/lazy-property');
const { bare, expectString, given, isObject, typeError } = require('../base/objects');
const { isBefore, versionFlags } = require('../options/vue-version');
const { TypeFiles } = require('../project/type-files');
const { Reader } = require('../wire/reader');
const { readRepairs } = require('../wire/repairs');
const { ScriptMap, readBindings, readFault, readImports } = require('../wire/script');
const { compilerSfcFor } = require('./project');
const { afterFault, langFlags, pluginFlags } = require('./script-syntax');

/** @typedef {import('../../types/component').SFCDescriptor} Descriptor */
/** @typedef {import('../../types/component').SFCScriptBlock} Script */
/** @typedef {Partial<import('../../types/component').SFCScriptCompileOptions>} Options */
/** @typedef {import('./project').Project} Project */
/**
 * @typedef {object} Request
 * @property {Descriptor} descriptor
 * @property {Options} options
 * @property {Project} project
 * @property {string | undefined} filename
 * @property {unknown[]} plugins
 * @property {string[]} cssVars
 * @property {number} version
 * @property {number} flags
 */

/** Tells `compileTemplate` that these are not the bindings of `<script setup>`. */
const PLAIN_SCRIPT_MARK = bare({ value: false, enumerable: false, writable: false, configurable: false });

const withScriptAst = lazyProperty('scriptAst', 'bindings');
const withSetupAst = lazyProperty('scriptSetupAst', 'bindings');

/** @type {Set<string>} */
const reportedMacros = new Set();

/**
 * @param {Descriptor} descriptor
 * @param {Options | undefined} givenOptions
 * @param {Project} project
 * @returns {Script}
 */
function compileScript(descriptor, givenOptions, project) {
  if (!isObject(descriptor)) throw typeError('The descriptor', 'the result of parse', descriptor);
  const [script, setup] = [given(descriptor, 'script'), given(descriptor, 'scriptSetup')];
  const main = setup || script;
  if (!main) throw new Error('[@vue/compiler-sfc] SFC contains no <script> tags.');
  if (script && setup && given(script, 'lang') !== given(setup, 'lang')) {
    throw new Error('[@vue/compiler-sfc] <script> and <script setup> must have the same language type.');
  }
  let flags = langFlags(given(main, 'lang'));
  if (flags === undefined) return main;

  const options = givenOptions ?? {};
  const filename = given(descriptor, 'filename');
  const cssVars = given(descriptor, 'cssVars') ?? [];
  const plugins = [...(given(options, 'babelParserPlugins') || [])];
  flags |= pluginFlags(plugins);
  if (given(options, 'isProd')) flags |= ScriptFlag.PRODUCTION;

  // Only new code depends on the release.
  const version = setup || cssVars.length > 0 ? versionFlags(project.vueVersion, filename) : Release.V2_7_16;
  const request = { descriptor, options, project, filename, plugins, cssVars, version, flags };
  return setup ? compileSetup(setup, script, request) : compilePlain(main, request);
}

/** @type {(script: Script, request: Request) => Script} */
function compilePlain(script, request) {
  const { cssVars, version, flags } = request;
  const written = expectString("The script's content", given(script, 'content'));
  const extras = cssVars.length > 0 ? JSON.stringify({ id: scopeOf(request), cssVars }) : '';
  const reader = new Reader(native.compilePlainScript(written, version, flags, extras));
  const fault = readFault(reader);
  if (fault) return inEarlyVue([], request) ?? afterFault(fault, request.descriptor, request.options, request.project);

  const content = reader.optionalString() ?? written;
  const early = inEarlyVue(readRepairs(reader), request);
  if (early) return early;
  const isKnownToVue = reader.flag();
  if (!isKnownToVue) return copyWith(script, { content });
  const hasOptions = reader.flag();
  const bindings = readBindings(reader);
  if (hasOptions) Object.defineProperty(bindings, '__isScriptSetup', PLAIN_SCRIPT_MARK);
  const block = copyWith(script, { content, map: given(script, 'map'), bindings });
  return withScriptAst(block, () => statementsOf(script, 'scriptAst', request));
}

/** @type {(setup: Script, script: Script | null | undefined, request: Request) => Script} */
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
  const files = new TypeFiles(expectString('The option "path"', given(request.options, 'path') ?? filename));
  const reader = new Reader(
    native.compileScriptSetup(source, isHtml ? template.content : '', version, flags, extras, files.load),
  );

  const importedMacros = reader.strings();
  const fault = readFault(reader);
  // Vue would only refuse a type that is in another file.
  const early = fault && files.wereAsked ? undefined : inEarlyVue(fault ? [] : readRepairs(reader), request);
  if (early) return withDeps(early, files);
  importedMacros.forEach(warnOfImportedMacro);
  if (fault) return afterFault(withDeps(fault, files), descriptor, request.options, request.project);

  const bindings = readBindings(reader);
  const imports = readImports(reader);
  const content = reader.string();
  const mappings = reader.optionalString();
  const map = mappings === undefined ? undefined : new ScriptMap(mappings, filename, source);
  const block = copyWith(setup, { bindings, imports, content, map });
  withScriptAst(block, () => (script ? statementsOf(script, 'scriptAst', request) : undefined));
  withSetupAst(block, () => statementsOf(setup, 'scriptSetupAst', request));
  return withDeps(block, files);
}

/**
 * Each release before 2.7.14 has oddities of its own, so its compiler has the last word, unless there is a repair.
 * @type {(repairs: string[], request: Request) => Script | undefined}
 */
function inEarlyVue(repairs, { descriptor, options, project, filename, version }) {
  for (const repair of repairs) project.onRepair?.(repair);
  if (repairs.length > 0 || !isBefore(version, Release.V2_7_14)) return undefined;
  const purpose = `${descriptor.scriptSetup ? '<script setup>' : 'v-bind() in styles'} before Vue 2.7.14`;
  return compilerSfcFor(project, filename, purpose).compileScript(descriptor, options);
}

/**
 * A key is added only if it has something to say, so that other results equal Vue's.
 * @type {<T extends object>(outcome: T, files: TypeFiles) => T}
 */
function withDeps(outcome, files) {
  if (!files.wereAsked) return outcome;
  const { deps, missing } = files;
  return Object.assign(outcome, deps.length > 0 && { deps }, missing.length > 0 && { missingDeps: missing });
}

/** @type {<T>(block: Script, fields: T) => Script & T} Several times faster than a spread that more fields follow. */
const copyWith = (block, fields) => Object.assign({}, block, fields);

/** @type {(request: Request) => string} */
const scopeOf = ({ options }) => String(given(options, 'id') || '').replace(/^data-v-/, '');

/** @param {string} name */
function warnOfImportedMacro(name) {
  if (reportedMacros.has(name) || isProduction()) return;
  reportedMacros.add(name);
  const message = `\`${name}\` is a compiler macro and no longer needs to be imported.`;
  console.warn(`\x1b[1m\x1b[33m[@vue/compiler-sfc]\x1b[0m\x1b[33m ${message}\x1b[0m\n`);
}

/**
 * Babel's statements, which the project's compiler-sfc parses when they are first read.
 * @type {(script: Script, purpose: string, request: Request) => Script['scriptAst']}
 */
function statementsOf({ content, lang }, purpose, { project, filename, plugins }) {
  const alone = { filename, script: /** @type {Script} */ ({ content, lang }), cssVars: [] };
  return compilerSfcFor(project, filename, purpose).compileScript(alone, { babelParserPlugins: plugins }).scriptAst;
}

module.exports = { compileScript };
