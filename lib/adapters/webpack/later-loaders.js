'use strict';

// A loader that comes after the template's may edit the render code, and hand on the map that it was given.

const { decode, encode } = require('@jridgewell/sourcemap-codec');
const { Positions } = require('../../base/positions');

/** @typedef {import('../../../types/component').RawSourceMap} RawSourceMap */
/** @typedef {import('./tool-types').Loader} Loader */
/** @typedef {{ from: number, by: number }} Shift The old code from this offset on has moved by so much. */

/** What vuetify-loader does: it puts a component in place of its tag, and a definition before a directive's name. */
const EDITS = [
  { removed: /'[^']*'|"[^"]*"/y, added: /[\w$]+/y },
  { removed: /(?=name:)/y, added: /def: [\w$]+,\s*/y },
];

/** @type {(pattern: RegExp, text: string, offset: number) => number | undefined} */
function lengthAt(pattern, text, offset) {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0].length;
}

/** @type {(before: string, after: string, start: number) => Shift[] | undefined} If `before` is at `start`, edited. */
function align(before, after, start) {
  const shifts = [{ from: 0, by: start }];
  for (let [offset, by] = [0, start]; offset < before.length; ) {
    if (before[offset] === after[offset + by]) {
      offset++;
      continue;
    }
    const [removed, added] =
      EDITS.map((edit) => [lengthAt(edit.removed, before, offset), lengthAt(edit.added, after, offset + by)]).find(
        (lengths) => !lengths.includes(undefined),
      ) ?? [];
    if (removed === undefined || added === undefined) return undefined;
    [offset, by] = [offset + removed, by + added - removed];
    shifts.push({ from: offset, by });
  }
  return shifts;
}

/**
 * The map for code with those edits, and with any lines around it. For other changes there is none.
 * @type {(map: RawSourceMap, before: string, after: string) => RawSourceMap | undefined}
 */
function followEdits(map, before, after) {
  const old = new Positions(before);
  const edited = new Positions(after);
  const [shifts] = edited.lineStarts.map((start) => align(before, after, start)).filter(Boolean);
  if (!shifts) return undefined;
  /** @type {ReturnType<typeof decode>} */
  const lines = edited.lineStarts.map(() => []);
  let shift = 0;
  decode(map.mappings).forEach((segments, oldLine) => {
    for (const segment of segments) {
      const offset = old.lineStarts[oldLine] + segment[0];
      while (shifts[shift + 1]?.from <= offset) shift++;
      const { line, column } = edited.at(offset + shifts[shift].by);
      segment[0] = column - 1;
      lines[line - 1].push(segment);
    }
  });
  return { ...map, mappings: encode(lines) };
}

/** @type {(map: RawSourceMap | string) => RawSourceMap} */
const asObject = (map) => (typeof map === 'string' ? JSON.parse(map) : map);

/** @type {(loader: Loader) => Loader} */
const keepingMapTrue = (loader) =>
  function (code, map, ...rest) {
    if (!map) return loader.call(this, code, map, ...rest);
    const { callback: handOn, async: wait } = this;
    const { mappings } = asObject(map);
    /** @type {import('./tool-types').Callback} */
    const callback = (error, newCode, newMap, ...others) => {
      const isStale = !error && newCode !== code && newMap === map && asObject(map).mappings === mappings;
      handOn(error, newCode, isStale ? followEdits(asObject(map), code, String(newCode)) : newMap, ...others);
    };
    Object.assign(this, { callback, async: () => (wait(), callback) });
    return loader.call(this, code, map, ...rest);
  };

/**
 * Rspack loads each loader only when its turn comes, so this finds none there.
 * @param {import('./tool-types').LoaderContext} context Of the loader that has made a map.
 */
function watchLaterLoaders({ loaders, loaderIndex }) {
  for (const loader of loaders.slice(0, loaderIndex)) {
    if (loader.normal && !loader.raw) loader.normal = keepingMapTrue(loader.normal);
  }
}

module.exports = { keepingMapTrue, watchLaterLoaders };
