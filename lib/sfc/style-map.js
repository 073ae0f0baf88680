'use strict';

// The `map` of `compileStyle`. Its sources have postcss's names, which css-loader and Vite resolve.

const path = require('path');
const { Release } = require('../backend/native');
const { given } = require('../base/objects');
const { isBefore } = require('../options/vue-version');
const { moveOrigins, originIn, readMap } = require('./compose-maps');
const { postcssMapOptions } = require('./postcss-needs');

/** @typedef {import('../../types/component').RawSourceMap} SourceMap */
/** @typedef {import('../../types/component').SFCStyleCompileOptions} StyleOptions */

/** @type {(file: string) => string} */
const toUrl = (file) => encodeURI(file.split(path.sep).join('/')).replace(/[#?]/g, encodeURIComponent);

/** @type {(mappings: string, options: StyleOptions, inMap: object | undefined, flags: number) => SourceMap} */
function styleMap(mappings, options, inMap, flags) {
  const file = path.basename(given(options, 'filename') ?? 'to.css');
  const name = (!inMap && postcssMapOptions(options)?.from) || file;
  // postcss 7 does not escape it.
  const own = isBefore(flags, Release.V2_7) ? name : toUrl(name);
  const content = String(options.source).replace(/^[\ufeff\ufffe]/, '');
  const map = { version: 3, sources: [own], names: [], mappings, file, sourcesContent: [content] };
  return inMap ? compose(map, inMap) : map;
}

/**
 * Leads `map` on through `inMap`. A segment that `inMap` says nothing about keeps its place in the sheet.
 * @type {(map: SourceMap & { sourcesContent: string[] }, inMap: object) => SourceMap}
 */
function compose(map, inMap) {
  const outer = readMap(inMap);
  const outerSources = outer.resolvedSources.map((source) => source.replace(/^\.\//, ''));
  /** @type {Map<string, { index: number, content: string | null }>} */
  const used = new Map();
  /** @type {(source: string, content?: string | null) => number} */
  const use = (source, content = null) => {
    let entry = used.get(source);
    if (!entry) used.set(source, (entry = { index: used.size, content }));
    return entry.index;
  };

  const ownContent = outer.sourcesContent?.[outerSources.indexOf(map.sources[0])] ?? map.sourcesContent[0];
  const mappings = moveOrigins(map.mappings, (line, column) => {
    const found = originIn(outer, line, column);
    if (!found) return { source: use(map.sources[0], ownContent), line, column };
    found.source = use(outerSources[found.source], outer.sourcesContent?.[found.source]);
    return found;
  });
  const sourcesContent = outer.sourcesContent?.length ? [...used.values()].map(({ content }) => content) : undefined;
  return /** @type {SourceMap} */ ({ ...map, mappings, sources: [...used.keys()], sourcesContent });
}

module.exports = { styleMap };
