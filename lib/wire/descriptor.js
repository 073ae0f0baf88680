'use strict';

// Builds the objects of a descriptor. What goes in them is decided in `src/sfc/descriptor.rs`.

const { BlockRole } = require('../backend/native');
const { setOwn } = require('../base/objects');
const { readRepairs } = require('./repairs');

/** @typedef {import('../../types/component').SFCBlock} Block */
/** @typedef {import('../../types/component').SFCDescriptor} Descriptor */
/** @typedef {import('../../types/component').SFCScriptBlock} ScriptBlock */
/** @typedef {import('./reader').Reader} Reader */
/** @typedef {(mappings: string) => import('../../types/component').RawSourceMap} MapMaker */

const { TEMPLATE, SCRIPT, SCRIPT_SETUP, STYLE, CUSTOM } = BlockRole;

/** @type {WeakMap<object, string[]>} The repairs of the few descriptors that have any. */
const repairsByDescriptor = new WeakMap();

/**
 * As in Vue, it has less than its declaration says: 2.6 has fewer fields, and only `parse` adds `shouldForceReload`.
 * @param {string} source
 * @param {Descriptor['errors']} errors
 * @param {boolean} isLegacy
 * @returns {{ [Field in keyof Descriptor]?: Descriptor[Field] | null }}
 */
function emptyDescriptor(source, errors, isLegacy) {
  if (isLegacy) return { template: null, script: null, styles: [], customBlocks: [], errors };
  return {
    source,
    filename: 'anonymous.vue',
    template: null,
    script: null,
    scriptSetup: null,
    styles: [],
    customBlocks: [],
    cssVars: [],
    errors,
    shouldForceReload: null,
  };
}

/**
 * @param {Reader} reader
 * @param {string} source
 * @param {Descriptor['errors']} errors
 * @param {boolean} isLegacy Whether it has the shape of Vue 2.6.
 * @param {MapMaker} [createMap]
 */
function readDescriptor(reader, source, errors, isLegacy, createMap) {
  const descriptor = /** @type {Descriptor} */ (emptyDescriptor(source, errors, isLegacy));
  const blankSource = reader.string();
  for (let left = reader.number(); left > 0; left--) {
    const role = reader.number();
    const block = readBlock(reader, readType(reader, role), source, blankSource, isLegacy);
    readNotes(reader, descriptor, block, createMap);
    if (role === TEMPLATE) descriptor.template = block;
    else if (role === SCRIPT) descriptor.script = /** @type {ScriptBlock} */ (block);
    else if (role === SCRIPT_SETUP) descriptor.scriptSetup = /** @type {ScriptBlock} */ (block);
    else if (role === STYLE) descriptor.styles.push(block);
    else if (role === CUSTOM) descriptor.customBlocks.push(block);
    else setOwn(descriptor, block.type, block);
  }
  return descriptor;
}

/** @type {(reader: Reader, role: number) => string} */
function readType(reader, role) {
  if (role === SCRIPT || role === SCRIPT_SETUP) return 'script';
  return role === TEMPLATE ? 'template' : role === STYLE ? 'style' : reader.string();
}

/** @type {(reader: Reader, type: string, source: string, blankSource: string, isLegacy: boolean) => Block} */
function readBlock(reader, type, source, blankSource, isLegacy) {
  const start = reader.number() - 1;
  const end = reader.optionalNumber();
  /** @type {Omit<Block, 'end'> & { end?: number }} On Vue 2.6, only a block that is closed has an `end`. */
  const block = isLegacy ? { type, content: '', start, attrs: {} } : { type, content: '', start, end: 0, attrs: {} };
  readProperties(reader, block.attrs);
  readProperties(reader, block);
  const paddedLines = reader.optionalNumber();
  const padding = paddedLines === undefined ? blankSource.slice(0, start) : reader.string().repeat(paddedLines);
  const deindented = reader.optionalString();
  if (end !== undefined) {
    block.end = end;
    block.content = padding + (deindented ?? source.slice(start, end));
  }
  return /** @type {Block} */ (block);
}

/** @type {(reader: Reader, target: object) => void} */
function readProperties(reader, target) {
  for (let left = reader.number(); left > 0; left--) setOwn(target, reader.string(), reader.optionalString() ?? true);
}

/**
 * Adds a block's CSS variables to the descriptor, repeats included, and its map to the block.
 * @type {(reader: Reader, descriptor: Descriptor, block: Block, createMap?: MapMaker) => void}
 */
function readNotes(reader, descriptor, block, createMap) {
  for (let left = reader.number(); left > 0; left--) descriptor.cssVars.push(reader.string());
  const repairs = readRepairs(reader);
  if (repairs.length > 0) repairsByDescriptor.set(descriptor, repairs);
  const unmappedLines = reader.number();
  const mappings = reader.optionalString();
  if (createMap && mappings !== undefined) block.map = createMap(mappings && ';'.repeat(unmappedLines) + mappings);
}

module.exports = { readDescriptor, readNotes, repairsByDescriptor };
