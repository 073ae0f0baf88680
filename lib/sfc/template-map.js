'use strict';

const { given, isObject, typeError } = require('../base/objects');

/** @typedef {import('../../types/component').RawSourceMap} SourceMap */

/**
 * The `map` of `compileTemplate`.
 * @param {Partial<import('../../types/compile-template').SFCTemplateCompileOptions>} options
 * @param {string} code
 * @param {string[]} points The `mappings` and then the `names`. Without them, all of `code` maps to the block's start.
 * @returns {SourceMap}
 */
function templateMap(options, code, points) {
  const map = {
    version: 3,
    sources: [given(options, 'filename') ?? 'template.vue.html'],
    sourcesContent: [String(given(options, 'source'))],
    names: points.slice(1),
    mappings: points.length > 0 ? points[0] : code.replace(/.+/g, 'AAAA').replace(/\r\n|[^A]/g, ';'),
  };
  const inMap = given(options, 'inMap');
  if (inMap && !isMap(inMap)) throw typeError('The option "inMap"', 'a source map or an index map', inMap);
  return inMap ? compose(map, inMap, points.length > 0) : map;
}

/** @type {(it: unknown) => boolean} */
const isMap = (it) =>
  isObject(it) && Array.isArray(it.sections)
    ? it.sections.every((section) => section?.offset && isMap(section.map))
    : isObject(it) && Boolean(given(it, 'sources')) && given(it, 'mappings') != null;

/**
 * Leads `map` on through `inMap`, which may have a segment only for the start of each line.
 * @type {(map: SourceMap, inMap: object, isExact: boolean) => SourceMap}
 */
function compose(map, inMap, isExact) {
  const { moveOrigins, originIn, readMap } = require('./compose-maps');
  const outer = readMap(inMap);
  const lines = require('@jridgewell/trace-mapping').decodedMappings(outer);
  const first = lines.findIndex((segments) => segments.length > 0);
  const blockStart = first < 0 ? undefined : originIn(outer, first, lines[first][0][0]);
  const mappings = moveOrigins(map.mappings, (line, column) => {
    const found = isExact ? originIn(outer, line, column) : blockStart;
    return found && { ...found, column: found.column + found.distance };
  });
  const { file, sourceRoot, sources, sourcesContent } = outer;
  return /** @type {SourceMap} */ ({ ...map, file, sourceRoot, sources, sourcesContent, mappings });
}

module.exports = { templateMap };
