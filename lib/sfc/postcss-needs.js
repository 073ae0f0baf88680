'use strict';

// Which calls of `compileStyle` need postcss itself.

const fs = require('fs');
const path = require('path');
const { given } = require('../base/objects');

/** @typedef {import('../base/objects').Bag} Bag */

/** Vue takes any other `preprocessLang` for CSS. */
const PREPROCESSED = new Set(['less', 'sass', 'scss', 'styl', 'stylus']);

/** @type {(options: Bag) => any} */
const postcssMapOptions = (options) => given(given(options, 'postcssOptions') ?? {}, 'map');

/**
 * The need, in words. Without postcss, an optional one costs only a source map.
 * @type {(options: Bag) => { name: string, isOptional?: boolean } | undefined}
 */
function needOfPostcss(options) {
  if (given(options, 'postcssPlugins')?.length > 0) return { name: '"postcssPlugins"' };
  if (PREPROCESSED.has(given(options, 'preprocessLang'))) return { name: '"preprocessLang"' };
  const postcssOptions = given(options, 'postcssOptions');
  if (postcssOptions && ['syntax', 'parser', 'stringifier'].some((name) => given(postcssOptions, name))) {
    return { name: 'a custom syntax' };
  }

  const [inMap, mapOptions] = [given(options, 'map'), postcssMapOptions(options)];
  if (inMap) return isPlainMap(inMap) ? undefined : { name: 'a "map" that is not a plain source map' };
  if (mapOptions && !isSeparateMap(mapOptions)) return { name: 'this "postcssOptions.map"' };
  const url = annotationOf(String(given(options, 'source')));
  // postcss follows it, or else takes it out if it is told to make no map.
  const matters = url !== undefined && (mapOptions === false || leadsToMap(url, given(options, 'filename')));
  return matters ? { name: 'the map that a sheet names', isOptional: true } : undefined;
}

/** @type {(map: any) => boolean} */
const isPlainMap = (map) => typeof (typeof map === 'string' ? JSON.parse(map) : map).mappings === 'string';

/**
 * What Vite asks for.
 * @type {(mapOptions: Bag) => boolean}
 */
const isSeparateMap = (mapOptions) =>
  mapOptions.inline === false &&
  mapOptions.annotation === false &&
  Object.keys(mapOptions).every((name) => ['inline', 'annotation', 'from'].includes(name));

/** @param {string} css */
function annotationOf(css) {
  const KEY = '# sourceMappingURL=';
  if (!css.includes(KEY)) return undefined;
  const [url] = css.slice(css.lastIndexOf(KEY) + KEY.length).split('*/', 1);
  return url.trim();
}

/** @type {(url: string, filename: unknown) => boolean} */
const leadsToMap = (url, filename) =>
  url.startsWith('data:') || (url.endsWith('.map') && fs.existsSync(path.join(path.dirname(String(filename)), url)));

module.exports = { needOfPostcss, postcssMapOptions };
