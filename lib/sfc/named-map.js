'use strict';

// The map that a sheet names in a `sourceMappingURL` comment, which postcss follows.

const fs = require('fs');
const path = require('path');

/** @typedef {import('../../types/component').RawSourceMap} SourceMap */

const KEY = '# sourceMappingURL=';

/** @param {string} css */
function annotationOf(css) {
  if (!css.includes(KEY)) return undefined;
  const [url] = css.slice(css.lastIndexOf(KEY) + KEY.length).split('*/', 1);
  return url.trim();
}

/**
 * The map beside the sheet. It is `'unusual'` where only postcss knows what to do: a map in the
 * comment comes back in the comment, and each release has its own rule for other folders and for broken files.
 * @type {(url: string, filename: string) => SourceMap | 'unusual' | undefined}
 */
function readNamedMap(url, filename) {
  if (url.startsWith('data:')) return 'unusual';
  const file = path.join(path.dirname(filename), url);
  if (!url.endsWith('.map') || !fs.existsSync(file)) return undefined;
  try {
    const folder = path.relative(fs.realpathSync(path.dirname(filename)), path.dirname(fs.realpathSync(file)));
    /** @type {Partial<SourceMap>} */
    const map = JSON.parse(fs.readFileSync(file, 'utf8'));
    const isUsual = folder === '' && typeof map.mappings === 'string' && Array.isArray(map.sources);
    return isUsual ? /** @type {SourceMap} */ (map) : 'unusual';
  } catch {
    return 'unusual';
  }
}

/** @type {(css: string, filename: string) => string} Names the new map as postcss does. */
const withAnnotation = (css, filename) =>
  `${css}${css.includes('\r\n') ? '\r\n' : '\n'}/*${KEY}${path.basename(filename)}.map */`;

module.exports = { annotationOf, readNamedMap, withAnnotation };
