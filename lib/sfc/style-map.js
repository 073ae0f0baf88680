'use strict';

// The `map` of `compileStyle`. Its sources have postcss's names, which css-loader and Vite resolve.

const path = require('path');
const { decode, encode } = require('@jridgewell/sourcemap-codec');
const { TraceMap, traceSegment } = require('@jridgewell/trace-mapping');
const { Release } = require('../backend/native');
const { given } = require('../base/objects');
const { isBefore } = require('../options/vue-version');
const { postcssMapOptions } = require('./postcss-needs');

/** @typedef {import('../base/objects').Bag} Bag */
/** @typedef {import('@jridgewell/trace-mapping').SourceMapSegment} Segment */

/** @type {(file: string) => string} */
const toUrl = (file) => encodeURI(file.split(path.sep).join('/')).replace(/[#?]/g, encodeURIComponent);

/** @type {(mappings: string, options: Bag, flags: number) => Bag} */
function styleMap(mappings, options, flags) {
  const file = path.basename(given(options, 'filename') ?? 'to.css');
  const inMap = given(options, 'map');
  const name = (!inMap && postcssMapOptions(options)?.from) || file;
  // postcss 7 does not escape it.
  const own = isBefore(flags, Release.V2_7) ? name : toUrl(name);
  const content = String(options.source).replace(/^[\ufeff\ufffe]/, '');
  const map = { version: 3, sources: [own], names: [], mappings, file, sourcesContent: [content] };
  return inMap ? compose(map, inMap) : map;
}

/**
 * Leads `map` on through `inMap`. A segment that `inMap` says nothing about keeps its place in the sheet.
 * @type {(map: Bag, inMap: any) => Bag}
 */
function compose(map, inMap) {
  const outer = new TraceMap(inMap);
  const outerSources = outer.resolvedSources.map((source) => source.replace(/^\.\//, ''));
  /** @type {Map<string, { index: number, content: string | null }>} */
  const used = new Map();
  /** @type {(source: string, content?: string | null) => number} */
  const use = (source, content = null) => {
    const entry = used.get(source) ?? { index: used.size, content };
    used.set(source, entry);
    return entry.index;
  };

  /** @type {(segment: Segment) => Segment} */
  const trace = ([generated, , line = 0, column = 0]) => {
    const found = traceSegment(outer, line, column);
    if (found && found.length !== 1) {
      return [generated, use(outerSources[found[1]], outer.sourcesContent?.[found[1]]), found[2], found[3]];
    }
    const namesake = outer.sourcesContent?.[outerSources.indexOf(map.sources[0])];
    return [generated, use(map.sources[0], namesake ?? map.sourcesContent[0]), line, column];
  };
  const mappings = encode(decode(map.mappings).map((line) => line.map(trace)));
  const sourcesContent = outer.sourcesContent?.length ? [...used.values()].map(({ content }) => content) : undefined;
  return { ...map, mappings, sources: [...used.keys()], sourcesContent };
}

module.exports = { styleMap };
