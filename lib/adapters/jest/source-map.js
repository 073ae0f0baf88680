'use strict';

const { createRequire } = require('module');
const path = require('path');
const { FlattenMap, decodedMap } = require('@jridgewell/trace-mapping');
const { withSlashes } = require('../../base/paths');

/** @typedef {import('@jridgewell/trace-mapping').EncodedSourceMap} SourceMap */
/** @typedef {{ code: string, map?: SourceMap | string | null }} Output What a tool returns. */
/** @typedef {{ code: string, map?: SourceMap }} Part */

// The package's types for CommonJS do not parse, so `tsc` must not see it required.
/** @type {(maps: object, loader: () => null) => SourceMap} */
const remapping = createRequire(__filename)('@jridgewell/remapping');

const MAP_COMMENT = '//# sourceMappingURL=';

/** @type {(output: Output) => Part} Takes off a last line that names a map, and reads a map that only it has. */
function toPart({ code, map }) {
  const start = code.lastIndexOf(`\n${MAP_COMMENT}`);
  const comment = start < 0 ? '' : code.slice(start).trim();
  const isLastLine = comment !== '' && !comment.includes('\n');
  const given = map || (isLastLine && Buffer.from(comment.split(';base64,')[1] ?? '', 'base64').toString());
  /** @type {SourceMap | undefined} */
  const parsed = given && typeof given === 'string' ? JSON.parse(given) : given || undefined;
  return { code: isLastLine ? code.slice(0, start) : code, map: parsed?.sources.length === 1 ? parsed : undefined };
}

/** @type {(maps: SourceMap[]) => SourceMap} One map for several steps, of which the last comes first. */
const chain = (maps) => (maps.length === 1 ? maps[0] : remapping(maps, () => null));

/** @type {(parts: Part[], file: string) => { code: string, map: object }} Each part starts on a line of its own. */
function join(parts, file) {
  const nameOf = (/** @type {string | null} */ source) =>
    withSlashes(path.relative(path.dirname(file), source ?? file));
  let line = 0;
  const sections = parts.flatMap(({ code, map }) => {
    const offset = { line, column: 0 };
    line += code.split(/\r\n?|[\n\u2028\u2029]/).length;
    return map ? [{ offset, map: { ...map, sourceRoot: undefined, sources: map.sources.map(nameOf) } }] : [];
  });
  // Remapping lists each source once. V8's coverage loses its counts otherwise.
  const flat = decodedMap(new FlattenMap({ version: 3, sections }));
  const { version, names, mappings, sources, sourcesContent } = remapping(flat, () => null);
  const map = { version, file: path.basename(file), sources, sourcesContent, names, mappings };
  // Debuggers read the comment, and so does the Babel with which Jest instruments the code.
  const url = `data:application/json;charset=utf-8;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { code: [...parts.map(({ code }) => code), MAP_COMMENT + url].join('\n'), map };
}

module.exports = { chain, join, toPart };
