'use strict';

// The `parse` of Vue 2.7's compiler-sfc, or on Vue 2.6 that of component-compiler-utils.

const { ComponentFlag, Release, native } = require('../backend/native');
const { expectString, given, isObject, typeError } = require('../base/objects');
const { withSlashes } = require('../base/paths');
const { describeComponent, layoutFlags, parseComponent } = require('../compiler/parse-component');
const { isBefore, versionFlags } = require('../options/vue-version');
const { readNotes, repairsByDescriptor } = require('../wire/descriptor');
const { Reader } = require('../wire/reader');
const { recall } = require('./recent-descriptors');
const { usesDroppedImport } = require('./template-usage');

/** @typedef {import('../../sfc').SFCParseOptions} Options */
/** @typedef {import('../../types/component').RawSourceMap} RawSourceMap */
/** @typedef {import('../../types/component').SFCDescriptor} Descriptor */
/** @typedef {import('../../types/options').SFCParserOptions} ParserOptions */
/** @typedef {import('./project').Project} Project */
/** @typedef {ReturnType<typeof readOptions>} Request */

/** @type {ParserOptions} */
const NO_PADDING = { pad: false };

/**
 * @param {Options} options
 * @param {Project} project
 */
function parse(options, project) {
  const request = readOptions(options, project);
  const { source, filename, version, parseOptions } = request;
  const layout = parseOptions === NO_PADDING ? '' : JSON.stringify(parseOptions);
  const descriptor = recall(source, `${version} ${layout} ${filename}`, () => create(request, project));
  if (project.onRepair) for (const repair of repairsByDescriptor.get(descriptor) ?? []) project.onRepair(repair);
  return descriptor;
}

/**
 * @param {Options} options
 * @param {Project} project
 */
function readOptions(options, project) {
  if (!isObject(options)) throw typeError('The options', 'an object', options);
  const source = expectString('The option "source"', given(options, 'source'));
  const compiler = given(options, 'compiler');
  if (compiler && typeof compiler.parseComponent !== 'function') {
    throw typeError('The option "compiler"', 'a template compiler', compiler);
  }
  const parseOptions = given(options, 'compilerParseOptions');
  const filename = given(options, 'filename');
  const version = versionFlags(given(parseOptions ?? {}, 'vueVersion') ?? project.vueVersion, filename);
  const isLegacy = isBefore(version, Release.V2_7);
  const [needMap = true, sourceMap = needMap] = [given(options, 'needMap'), given(options, 'sourceMap')];
  return {
    source,
    version,
    isLegacy,
    filename: filename ?? (isLegacy ? '' : 'anonymous.vue'),
    sourceRoot: given(options, 'sourceRoot') ?? '',
    /** @type {ParserOptions} */
    parseOptions: parseOptions ?? (isLegacy ? { pad: 'line' } : NO_PADDING),
    otherCompiler: compiler && compiler.parseComponent !== parseComponent ? compiler : undefined,
    notes: ((isLegacy ? needMap : sourceMap) ? ComponentFlag.SOURCE_MAPS : 0) | (isLegacy ? 0 : ComponentFlag.CSS_VARS),
  };
}

/** @type {(request: Request, project: Project) => Descriptor} */
function create(request, project) {
  const { source, parseOptions, version, notes, otherCompiler } = request;
  const descriptor = otherCompiler
    ? annotate(/** @type {Descriptor} */ (otherCompiler.parseComponent(source, parseOptions)), request)
    : describeComponent(source, parseOptions, version, notes, (mappings) => createMap(mappings, request));
  if (request.isLegacy) return descriptor;
  descriptor.filename = request.filename;
  if (descriptor.cssVars.length > 1) descriptor.cssVars = [...new Set(descriptor.cssVars)];
  descriptor.shouldForceReload = (previousImports) => usesDroppedImport(descriptor, previousImports, version, project);
  return descriptor;
}

/**
 * Adds maps and CSS variables to what another compiler found.
 * @type {(descriptor: Descriptor, request: Request) => Descriptor}
 */
function annotate(descriptor, request) {
  const { source, parseOptions, version, notes } = request;
  if (!request.isLegacy) descriptor.cssVars = [];
  for (const block of [descriptor.script, ...(descriptor.styles ?? [])]) {
    if (!block) continue;
    let flags = layoutFlags(parseOptions, version) | notes;
    if (given(block, 'src')) flags &= ~ComponentFlag.SOURCE_MAPS;
    if (block === descriptor.script) flags &= ~ComponentFlag.CSS_VARS;
    const content = expectString("A block's content", block.content);
    const reader = new Reader(native.annotateBlock(source, content, String(given(block, 'lang')), version, flags));
    readNotes(reader, descriptor, block, (mappings) => createMap(mappings, request));
  }
  return descriptor;
}

/** @type {(mappings: string, request: Request) => RawSourceMap} */
const createMap = (mappings, { source, filename, sourceRoot }) => ({
  version: 3,
  sources: mappings ? [filename] : [],
  names: [],
  mappings,
  file: withSlashes(expectString('The option "filename"', filename)),
  sourceRoot: withSlashes(expectString('The option "sourceRoot"', sourceRoot)),
  sourcesContent: mappings ? [source] : [],
});

module.exports = { parse };
