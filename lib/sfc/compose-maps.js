'use strict';

// Leads a map on through the map of its source. @jridgewell/remapping would lose what the callers need: it forgets
// how far a place lies from its segment, and it drops segments that postcss keeps.

const { decode, encode } = require('@jridgewell/sourcemap-codec');
const { AnyMap, traceSegment } = require('@jridgewell/trace-mapping');

/** @typedef {import('@jridgewell/trace-mapping').TraceMap} TraceMap */
/** @typedef {{ source: number, line: number, column: number }} Place All three count from 0. */

/** @type {(map: string | object) => TraceMap} */
const readMap = (map) => new AnyMap(/** @type {import('@jridgewell/trace-mapping').SectionedSourceMapInput} */ (map));

/**
 * Where the nearest segment leads, and how far before the place it starts.
 * @type {(map: TraceMap, line: number, column: number) => (Place & { distance: number }) | undefined}
 */
function originIn(map, line, column) {
  const found = traceSegment(map, line, column);
  if (!found || found.length === 1) return undefined;
  return { source: found[1], line: found[2], column: found[3], distance: column - found[0] };
}

/**
 * The origin of a syntax error in a copied script, where not every mark has a segment. Lines count from 1.
 * @type {(map: object, place: { line: number, column: number }) => { line: number, column: number } | undefined}
 */
function originOfFault(map, { line, column }) {
  const found = originIn(readMap(map), line - 1, column);
  return found && { line: found.line + 1, column: found.column + found.distance };
}

/**
 * `mappings` with a new origin for each segment, and without those that get none.
 * @type {(mappings: string, move: (line: number, column: number) => Place | undefined) => string}
 */
function moveOrigins(mappings, move) {
  /** @param {import('@jridgewell/sourcemap-codec').SourceMapSegment} segment Changed in place, which is far faster. */
  function isMoved(segment) {
    const to = segment.length > 1 && move(segment[2] ?? 0, segment[3] ?? 0);
    if (!to) return false;
    segment[1] = to.source;
    segment[2] = to.line;
    segment[3] = to.column;
    return true;
  }
  return encode(decode(mappings).map((segments) => segments.filter(isMoved)));
}

module.exports = { moveOrigins, originIn, originOfFault, readMap };
