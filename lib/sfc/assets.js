'use strict';

const { Release, native } = require('../backend/native');
const { given, givenEntries, isObject, own } = require('../base/objects');
const { isBefore } = require('../options/vue-version');
const { Reader } = require('../wire/reader');

/** @typedef {Omit<import('../../types/compile-template').SFCTemplateCompileOptions, 'source'>} Options */

/**
 * Nothing stands for the defaults.
 * @param {Options} options
 * @param {number} flags
 * @returns {import('../options/settings').AssetOptions | undefined}
 */
function readAssetOptions(options, flags) {
  const rules = given(options, 'transformAssetUrls');
  const tuning = given(options, 'transformAssetUrlsOptions');
  if (!rules || (!isObject(rules) && !tuning)) return undefined;
  const base = tuning && given(tuning, 'base');
  return {
    tags: givenEntries(isObject(rules) ? rules : {}).map(([tag, names]) => [
      tag,
      [names].flat().filter((name) => typeof name === 'string'),
    ]),
    base: base ? splitBase(String(base), flags) : null,
    includeAbsolute: Boolean(tuning && given(tuning, 'includeAbsolute')),
  };
}

/** @type {(base: string, flags: number) => string[]} */
function splitBase(base, flags) {
  if (isBefore(flags, Release.V2_7_9) && !isBefore(flags, Release.V2_7)) return ['', base];
  // A development server gives such a path for each component, and the parser below is slow.
  if (/^\/(?!\/)[\w./-]*$/.test(base)) return ['', base];
  // The legacy parser is Vue's, and unlike `URL` it takes a bare path.
  const { protocol, host, path } = require('url').parse(base, false, true);
  return [host ? `${protocol ?? ''}//${host}` : '', path || '/'];
}

/**
 * The native rewriting of asset URLs, as a module for another compiler.
 * @param {string} extras
 */
const assetModule = (extras) => ({
  /** @param {import('../../types/ast').ASTElement} element */
  postTransformNode(element) {
    const attrs = own(element, 'attrs') || [];
    if (attrs.length === 0) return;
    const sent = JSON.stringify([element.tag, attrs.map(({ name, value }) => [name, value])]);
    new Reader(native.rewriteAssets(sent, extras)).strings().forEach((value, index) => (attrs[index].value = value));
  },
});

module.exports = { assetModule, readAssetOptions };
