'use strict';

const { given, isObject, typeError } = require('../base/objects');

/** @typedef {import('../base/objects').Bag} Bag */
/** @typedef {import('@jridgewell/trace-mapping').SourceMapSegment} Segment */

/** @type {typeof import('@jridgewell/trace-mapping') | undefined} Loaded on first use. */
let traceMapping;

/**
 * The `map` of `compileTemplate`.
 * @param {Bag} options
 * @param {string} code
 * @param {string[]} points The `mappings` and then the `names`. Without them, all of `code` maps to the block's start.
 */
function templateMap(options, code, points) {
  const map = {
    version: 3,
    sources: [given(options, 'filename') ?? 'template.vue.html'],
    sourcesContent: [String(given(options, 'source'))],
    names: points.slice(1),
    mappings: points[0] ?? code.replace(/.+/g, 'AAAA').replace(/\r\n|[^A]/g, ';'),
  };
  const inMap = given(options, 'inMap');
  if (inMap && !isMap(inMap)) throw typeError('The option "inMap"', 'a source map or an index map', inMap);
  return inMap ? compose(map, inMap, points.length > 0) : map;
}

/** @type {(it: any) => boolean} */
const isMap = (it) =>
  isObject(it) && Array.isArray(it.sections)
    ? it.sections.every((section) => section?.offset && isMap(section.map))
    : isObject(it) && Boolean(given(it, 'sources')) && given(it, 'mappings') != null;

/**
 * Leads `map` on through `inMap`, which may have a segment only for the start of each line.
 * @type {(map: any, inMap: any, isExact: boolean) => Bag}
 */
function compose(map, inMap, isExact) {
  traceMapping = traceMapping ?? require('@jridgewell/trace-mapping');
  const { AnyMap, TraceMap, decodedMappings, encodedMappings, traceSegment } = traceMapping;
  const outer = new AnyMap(inMap);
  const blockStart = decodedMappings(outer).find((line) => line.length > 0)?.[0];

  /** @type {(segment: Segment) => Segment[]} */
  const trace = ([generated, , line = 0, column = 0, ...name]) => {
    const found = isExact ? traceSegment(outer, line, column) : blockStart;
    if (!found || found.length === 1) return [];
    const [start, source, originalLine, originalColumn] = found;
    const along = isExact ? column - start : 0;
    return [/** @type {Segment} */ ([generated, source, originalLine, originalColumn + along, ...name])];
  };
  const traced = decodedMappings(new TraceMap(map)).map((line) => line.flatMap(trace));
  const { file, sourceRoot, sources, sourcesContent } = outer;
  const composed = { ...map, file, sourceRoot, sources, sourcesContent };
  return { ...composed, mappings: encodedMappings(new TraceMap({ ...composed, mappings: traced })) };
}

module.exports = { templateMap };
