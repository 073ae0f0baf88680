'use strict';

const { decode, encode } = require('@jridgewell/sourcemap-codec');

/** @typedef {import('../../base/objects').Bag} Bag */

/** What the plugin replaces in render code: two names get the prefix `_sfc_`, and assets are imported by a hash. */
const REPLACED = /var (?=(?:render|staticRenderFns) =)|require\(("(?:[^"\\]|\\.)+"|'(?:[^'\\]|\\.)+')\)/g;
const ASSET_NAME_LENGTH = '__$_require_01234567__'.length;

/**
 * Adds the template's mappings to the script's, at the places that `code` has once the plugin has pasted it.
 * @type {(map: Bag, scriptCode: string, template: { code: string, map: Bag }) => void}
 */
function appendTemplateMap(map, scriptCode, { code, map: templateMap }) {
  const assets = new Set();
  const mapped = decode(templateMap.mappings);
  const templateLines = code.split('\n').map((line, index) => {
    const edits = [...line.matchAll(REPLACED)].map(({ 0: text, 1: asset, index: start = 0 }) => {
      if (asset) assets.add(asset);
      return { start, end: start + text.length, growth: asset ? ASSET_NAME_LENGTH - text.length : '_sfc_'.length };
    });
    let [passed, shift] = [0, 0];
    return (mapped[index] ?? []).flatMap((segment) => {
      while (edits[passed]?.end <= segment[0]) shift += edits[passed++].growth;
      if (edits[passed]?.start < segment[0]) return [];
      segment[0] += shift;
      if (segment.length === 5) segment[4] += map.names.length;
      return [segment];
    });
  });

  const scriptMapped = decode(map.mappings);
  const above = Array.from(
    { length: scriptCode.split('\n').length + assets.size },
    (_, line) => scriptMapped[line] ?? [],
  );
  map.mappings = encode([...above, ...templateLines]);
  map.names = [...map.names, ...templateMap.names];
  // The map of an empty script names no file.
  if (map.sources.length === 0) map.sources = templateMap.sources;
  map.sourcesContent = templateMap.sourcesContent;
}

module.exports = { appendTemplateMap };
