'use strict';

const { ComponentFlag, Flag, Release, native } = require('../backend/native');
const { isProduction } = require('../base/environment');
const { expectString, given } = require('../base/objects');
const { isBefore, versionFlags } = require('../options/vue-version');
const { readDescriptor } = require('../wire/descriptor');
const { readDiagnostics } = require('../wire/diagnostics');
const { Reader } = require('../wire/reader');

/** @typedef {import('../../types/options').SFCParserOptions} Options */
/** @typedef {import('../wire/descriptor').MapMaker} MapMaker */
/** @typedef {import('../wire/diagnostics').Style} Style */
/**
 * What the rules may ask for beside the component's text. An empty string stands for what cannot be read.
 * @typedef {{ template: () => string, style: (src: string) => string, types: (request: string) => string }} Neighbours
 */

/** @type {Options} */
const NO_OPTIONS = Object.freeze({});

/** @type {Neighbours} */
const NO_NEIGHBOURS = { template: () => '', style: () => '', types: () => '' };

/**
 * @param {string} file
 * @param {Options | null} [options]
 */
function parseComponent(file, options) {
  const source = expectString('The source', file);
  const all = options || NO_OPTIONS;
  return describeComponent(source, all, versionFlags(given(all, 'vueVersion')), 0);
}

/**
 * @param {string} source
 * @param {Options} options
 * @param {number} version As flags.
 * @param {number} notes The `ComponentFlag`s for what `parse` adds.
 * @param {MapMaker} [createMap]
 */
function describeComponent(source, options, version, notes, createMap) {
  const isStrict = given(options, 'strict');
  const style = styleOf(version, isStrict || !isProduction(), Boolean(given(options, 'outputSourceRange')));
  const descriptor = split(source, style, layoutFlags(options, version) | notes, createMap);
  return isStrict ? Object.assign(descriptor, { tips: advise(source, style, NO_NEIGHBOURS) }) : descriptor;
}

/**
 * The descriptor with errors that have ranges, whatever `NODE_ENV` is.
 * @param {string} source
 * @param {string} vueVersion
 */
const diagnoseBlocks = (source, vueVersion) => split(source, styleOf(versionFlags(vueVersion), true, true), 0);

/**
 * The tips of the rules on blocks, scripts and styles, with ranges.
 * @param {string} source
 * @param {string} vueVersion
 * @param {Neighbours} neighbours
 */
const tipsOnComponent = (source, vueVersion, neighbours) =>
  advise(source, styleOf(versionFlags(vueVersion), true, true), neighbours);

/** @type {(version: number, diagnoses: boolean, outputSourceRange: boolean) => Style} */
const styleOf = (version, diagnoses, outputSourceRange) => ({
  flags: diagnoses ? version | Flag.DIAGNOSE | (outputSourceRange ? Flag.RANGES : 0) : version,
  outputSourceRange,
});

/**
 * @param {string} source
 * @param {Style} style
 * @param {number} componentFlags
 * @param {MapMaker} [createMap]
 */
function split(source, style, componentFlags, createMap) {
  const reader = new Reader(native.parseComponent(source, style.flags, componentFlags));
  const { errors } = readDiagnostics(reader, source, style, undefined, false);
  return readDescriptor(reader, source, errors, isBefore(style.flags, Release.V2_7), createMap);
}

/** @type {(source: string, style: Style, neighbours: Neighbours) => import('../wire/diagnostics').Entry[]} */
function advise(source, style, neighbours) {
  const { template, style: sheet, types } = neighbours;
  const reader = new Reader(native.adviseOnComponent(source, style.flags, template, sheet, types));
  return readDiagnostics(reader, source, style, undefined, false).tips;
}

/** @type {(options: Options, version: number) => number} */
function layoutFlags(options, version) {
  const [pad, deindent] = [given(options, 'pad'), given(options, 'deindent')];
  const padding = pad === 'space' ? ComponentFlag.PAD_WITH_SPACES : pad ? ComponentFlag.PAD_WITH_LINES : 0;
  // Before 2.7.4, any truthy value asks for it.
  if (deindent === true || (deindent && isBefore(version, Release.V2_7_4))) return padding | ComponentFlag.DEINDENT;
  return deindent === false ? padding | ComponentFlag.KEEP_INDENT : padding;
}

module.exports = { describeComponent, diagnoseBlocks, layoutFlags, parseComponent, tipsOnComponent };
