'use strict';

// @vitejs/plugin-vue2 pastes the render code under the script, and returns the script's map for the whole module. It
// asks its compiler for no other. So the script's map that it takes is a copy, the slot, which grows once the template
// is compiled. For one component, the plugin calls in this order, and lets other work in only before the last:
//
//   parse, compileScript (unless cached), script.lang, rewriteDefault, script.map, compileTemplate
//
// A call out of this order finds no slot, and so goes without the template's map.

/** @typedef {import('../../base/objects').Bag} Bag */
/**
 * @typedef {object} Slot
 * @property {Bag} descriptor
 * @property {Bag} map The one that the plugin holds.
 * @property {(isServed: boolean) => string} scriptCode What stands above the template. The first call decides.
 */

/** With no script there is no map to grow. From this one, the plugin makes the code that it writes for none. */
const IMPLIED_SCRIPT = { type: 'script', content: 'export default {}', attrs: {}, start: 0, end: 0 };

/** @type {Bag | undefined} The descriptor that was parsed last. */
let latest;

/** @type {{ script: Bag, paste: (rewrite: () => string) => unknown } | undefined} Whose `lang` was read last. */
let next;

/** @type {Slot[]} From `rewriteDefault` until `compileTemplate`. A file may have one for the client and the server. */
const slots = [];

/** @param {Bag} descriptor */
function withScript(descriptor) {
  return (latest =
    descriptor.script || descriptor.scriptSetup ? descriptor : { ...descriptor, script: IMPLIED_SCRIPT });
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
 * The plugin pastes JavaScript, and on the development server TypeScript too. It imports any other script, and then
 * returns no map. So it is always told to paste, and is given that import where it would have written one.
 * @type {(descriptor: Bag, script: Bag, scriptMap: Bag | undefined, rewrite: () => string) => Slot}
 */
function createSlot(descriptor, { lang, attrs }, scriptMap, rewrite) {
  const { file, sourceRoot, sources = [], sourcesContent, names = [], mappings = '' } = scriptMap ?? {};
  const map = { version: 3, file, sourceRoot, sources, sourcesContent, names, mappings };
  /** @type {string | undefined} */
  let code;
  /** @param {boolean} isServed */
  function write(isServed) {
    if (!lang || (lang === 'ts' && isServed)) return rewrite();
    Object.assign(map, { file: undefined, sourceRoot: undefined, sources: [], names: [], mappings: '' });
    return importOfScript(descriptor.filename, attrs);
  }
  return { descriptor, map, scriptCode: (isServed) => (code = code ?? write(isServed)) };
}

/**
 * The result of `compileScript`, made to leave a slot each time that the plugin pastes it.
 * @type {(descriptor: Bag, isProd: boolean, compile: (descriptor: Bag) => Bag) => Bag}
 */
function scriptWithSlot(descriptor, isProd, compile) {
  const script = compile(descriptor);
  /** @type {Slot | undefined} */
  let opened;

  /** @type {(current: Bag, rewrite: () => string) => unknown} */
  function paste(current, rewrite) {
    // After a hot update of the template alone, the plugin keeps the script, though its lines may have moved.
    const slot = createSlot(current, script, (current === descriptor ? script : compile(current)).map, rewrite);
    slots.push((opened = slot));
    // Only `compileTemplate` learns whether this is the server. The plugin reads the text after that.
    return script.lang === 'ts' ? { toString: () => slot.scriptCode(!isProd) } : slot.scriptCode(false);
  }
  function lang() {
    const [current, isFirstRead] = [latest, next?.script !== script];
    const template = current?.filename === descriptor.filename && current?.template;
    // A template with `lang` or `src` is a module of its own, for which the plugin returns an empty map.
    if (!current || !template || template.lang || template.src || script.src) return script.lang;
    next = { script, paste: (rewrite) => paste(current, rewrite) };
    return isFirstRead ? undefined : script.lang;
  }
  function map() {
    const taken = opened?.map ?? script.map;
    opened = undefined;
    return taken;
  }
  // Not a spread, which would parse the script for `scriptAst`.
  const watched = { lang: { get: lang, enumerable: true }, map: { get: map, enumerable: true } };
  return Object.defineProperties({}, { ...Object.getOwnPropertyDescriptors(script), ...watched });
}

/**
 * @param {string} content
 * @param {() => string} rewrite `rewriteDefault`, with its arguments.
 */
function pasteScript(content, rewrite) {
  const read = next;
  next = undefined;
  return read?.script.content === content ? read.paste(rewrite) : rewrite();
}

/**
 * The map that waits for a template, and the code above that template.
 * @param {Bag} options Those of `compileTemplate`.
 */
function takeSlot({ filename, source, transformAssetUrls, transformAssetUrlsOptions }) {
  const index = slots.findIndex(({ descriptor: it }) => it.filename === filename && it.template.content === source);
  if (index < 0) return undefined;
  const [{ map, scriptCode }] = slots.splice(index, 1);
  // The one sign of the command: before the user's asset options, the server puts `base` and a build `includeAbsolute`.
  const [first] = Object.keys(transformAssetUrlsOptions ?? {});
  return { map, scriptCode: scriptCode(transformAssetUrls === false ? first === 'base' : first !== 'includeAbsolute') };
}

module.exports = { IMPLIED_SCRIPT, pasteScript, scriptWithSlot, takeSlot, withScript };
