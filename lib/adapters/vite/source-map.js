'use strict';

// @vitejs/plugin-vue2 pastes the render code under the script, and returns the script's map for the whole module. It
// asks its compiler for no other. So the script's map that it takes is a copy, which grows once the template is
// compiled. For one component, the plugin calls in this order:
//
//   parse, compileScript (unless cached), script.lang, rewriteDefault, script.map, compileTemplate

const { decode, encode } = require('@jridgewell/sourcemap-codec');

/** @typedef {import('../../base/objects').Bag} Bag */
/** @typedef {import('@jridgewell/sourcemap-codec').SourceMapSegment} Segment */
/** @typedef {{ map: Bag, scriptLines: number }} Slot The map that the plugin holds, and the lines that it covers. */

const NO_MAP = { version: 3, names: [], mappings: '' };

/** @type {Map<string, Slot>} By file, from `rewriteDefault` until `compileTemplate`. */
const slots = new Map();

/** @type {{ content: string, paste: (rewrite: () => string) => string } | undefined} Whose `lang` was read last. */
let next;

/** A template with `lang` or `src` is a module of its own, for which the plugin returns an empty map. */
const isPasted = (/** @type {Bag | null} */ template) => Boolean(template && !template.lang && !template.src);

/**
 * With no script there is no map to grow, so the component gets the script that the plugin would write for it.
 * @type {(descriptor: Bag) => Bag}
 */
function withScript(descriptor) {
  if (!isPasted(descriptor.template) || descriptor.script || descriptor.scriptSetup) return descriptor;
  return { ...descriptor, script: { type: 'script', content: 'export default {}', attrs: {}, start: 0, end: 0 } };
}

/**
 * What the plugin writes for a script that it leaves to Vite's own compilers.
 * @type {(file: string, attrs: Bag) => string}
 */
function importOfScript(file, { lang, ...attrs }) {
  const query = Object.entries(attrs)
    .filter(([name]) => !['id', 'index', 'src', 'type', 'module', 'scoped'].includes(name))
    .map(([name, value]) => `&${encodeURIComponent(name)}=${encodeURIComponent(value)}`);
  const request = JSON.stringify(`${file}?vue&type=script${query.join('')}&lang.${lang}`);
  return `import _sfc_main from ${request}\nexport * from ${request}`;
}

/**
 * The result of `compileScript`, made to leave a slot for the template's map.
 * @type {(script: Bag, descriptor: Bag, isProd: boolean) => Bag}
 */
function withSlot(script, { filename, template }, isProd) {
  if (!isPasted(template) || script.src) return script;
  // The plugin returns no map beside such an import, so it is told to paste, and given the import to paste.
  const isImported = Boolean(script.lang) && (script.lang !== 'ts' || isProd);
  /** @type {Bag | undefined} */
  let copy;

  /** @param {() => string} rewrite */
  const paste = (rewrite) => {
    const code = isImported ? importOfScript(filename, script.attrs) : rewrite();
    const { version, names, mappings, sourceRoot, file, sources = [filename] } = (!isImported && script.map) || NO_MAP;
    copy = { version, file, sourceRoot, sources, names, mappings, sourcesContent: script.map?.sourcesContent };
    slots.set(filename, { map: copy, scriptLines: code.split('\n').length });
    return code;
  };
  const lang = () => {
    next = { content: script.content, paste };
    return isImported ? undefined : script.lang;
  };
  const map = () => {
    const taken = copy ?? script.map;
    copy = undefined;
    return taken;
  };
  // Not a spread, which would parse the script for `scriptAst`.
  const watched = { lang: { get: lang, enumerable: true }, map: { get: map, enumerable: true } };
  return Object.defineProperties({}, { ...Object.getOwnPropertyDescriptors(script), ...watched });
}

/**
 * @param {string} content
 * @param {() => string} rewrite The project's `rewriteDefault`, with its arguments.
 */
function pasteScript(content, rewrite) {
  const script = next;
  next = undefined;
  return script?.content === content ? script.paste(rewrite) : rewrite();
}

/** @param {string} file */
function takeSlot(file) {
  const slot = slots.get(file);
  slots.delete(file);
  return slot;
}

/** What the plugin replaces in render code: two names get the prefix `_sfc_`, and assets are imported by a hash. */
const REPLACED = /var (?=(?:render|staticRenderFns) =)|require\(("(?:[^"\\]|\\.)+"|'(?:[^'\\]|\\.)+')\)/g;
const ASSET_NAME_LENGTH = '__$_require_01234567__'.length;

/**
 * Adds the template's mappings to the slot's, at the places that `code` has once the plugin has pasted it.
 * @type {(slot: Slot, code: string, templateMap: Bag) => void}
 */
function fillSlot({ map, scriptLines }, code, templateMap) {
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
  const above = Array.from({ length: scriptLines + assets.size }, (_, line) => scriptMapped[line] ?? []);
  map.mappings = encode([...above, ...templateLines]);
  map.names = [...map.names, ...templateMap.names];
  map.sourcesContent = templateMap.sourcesContent;
}

module.exports = { fillSlot, pasteScript, takeSlot, withScript, withSlot };
