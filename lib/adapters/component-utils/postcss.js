'use strict';

// The caller's postcss plugins, on the project's own postcss. The real package would bring version 7 for them.

const path = require('path');
const { given } = require('../../base/objects');
const { resolveFrom } = require('../../project/packages');
const { needOfPostcss, postcssMapOptions } = require('../../sfc/postcss-needs');

/** @typedef {import('../../../types/component-utils').StyleCompileOptions} Options */
/** @typedef {{ css: string, map?: { toJSON(): object } }} Result */
/** @typedef {Result & PromiseLike<Result>} LazyResult Reading `css` runs the plugins. */
/** @typedef {(plugins: unknown[]) => { process(css: string, options: object): LazyResult }} Postcss */

/** @type {(options: Options) => Options} What is left to do once postcss has run. */
const withoutPlugins = (options) => ({
  ...options,
  postcssPlugins: undefined,
  postcssOptions: { ...given(options, 'postcssOptions'), parser: undefined },
});

/**
 * Throws if the sheet cannot be scoped after postcss, or if postcss is needed and missing.
 * @type {(options: Options) => ((css: Options) => LazyResult) | undefined}
 */
function postcssFor(options) {
  const need = needOfPostcss(withoutPlugins({ ...options, preprocessLang: undefined }));
  if (need) {
    throw new Error(`vtc-native stands in for @vue/component-compiler-utils here, and does not support ${need}.`);
  }
  const [plugins, settings] = [given(options, 'postcssPlugins') ?? [], given(options, 'postcssOptions') ?? {}];
  if (plugins.length === 0 && !given(settings, 'parser')) return undefined;

  const filename = given(options, 'filename');
  const file = resolveFrom('postcss', [path.resolve(path.dirname(filename ?? '')), process.cwd(), __dirname]);
  if (!file) throw new Error('A postcss plugin or parser needs the package "postcss", which is not installed.');
  /** @type {Postcss} */
  const postcss = require(file);
  return (sheet) => {
    const prev = given(sheet, 'map');
    const map = prev ? { inline: false, annotation: false, prev } : postcssMapOptions(sheet);
    return postcss(plugins).process(sheet.source, { ...settings, from: filename, to: filename, map });
  };
}

/** @type {(options: Options, result: Result) => Options} */
const afterPostcss = (options, { css, map }) => ({ ...withoutPlugins(options), source: css, map: map?.toJSON() });

module.exports = { afterPostcss, postcssFor };
