'use strict';

// Which calls of `compileStyle` need postcss itself.

const { given } = require('../base/objects');

/** @typedef {import('../../types/component').SFCStyleCompileOptions} StyleOptions */
/** @typedef {{ inline?: boolean, annotation?: unknown, from?: string }} MapOptions */

/** Vue takes any other `preprocessLang` for CSS. */
const PREPROCESSED = new Set(['less', 'sass', 'scss', 'styl', 'stylus']);

/** @type {(options: StyleOptions) => MapOptions | undefined} It may also be a boolean. */
const postcssMapOptions = (options) => given(given(options, 'postcssOptions') ?? {}, 'map');

/** @type {(options: StyleOptions) => string | undefined} The need, in words. */
function needOfPostcss(options) {
  if (given(options, 'postcssPlugins')?.length) return '"postcssPlugins"';
  if (PREPROCESSED.has(given(options, 'preprocessLang') ?? '')) return '"preprocessLang"';
  const postcssOptions = given(options, 'postcssOptions');
  if (postcssOptions && ['syntax', 'parser', 'stringifier'].some((name) => given(postcssOptions, name))) {
    return 'a custom syntax';
  }

  const [inMap, mapOptions] = [given(options, 'map'), postcssMapOptions(options)];
  if (inMap) return isPlainMap(inMap) ? undefined : 'a "map" that is not a plain source map';
  return mapOptions && !isSeparateMap(mapOptions) ? 'this "postcssOptions.map"' : undefined;
}

/** @type {(map: string | { mappings?: unknown }) => boolean} */
const isPlainMap = (map) => typeof (typeof map === 'string' ? JSON.parse(map) : map).mappings === 'string';

/**
 * What Vite asks for.
 * @type {(mapOptions: MapOptions) => boolean}
 */
const isSeparateMap = (mapOptions) =>
  mapOptions.inline === false &&
  mapOptions.annotation === false &&
  Object.keys(mapOptions).every((name) => ['inline', 'annotation', 'from'].includes(name));

module.exports = { needOfPostcss, postcssMapOptions };
