'use strict';

// A tool hands over a template without its file: de-indented, perhaps rendered from Pug, and with no word of the
// script's language. This finds all that again.

const fs = require('fs');
const path = require('path');
const { parseComponent } = require('../../compiler/parse-component');
const { LATEST } = require('../../options/vue-releases');
const { hasTypeScript } = require('../../sfc/has-typescript');

/** @typedef {import('../../base/objects').Bag} Bag */
/**
 * A template is `text.slice(start, end)` of `file`.
 * @typedef {object} Block
 * @property {string} file
 * @property {string} text
 * @property {number} start
 * @property {number} end
 * @property {boolean} mayHaveTypes
 * @property {boolean} [isInComponent]
 */

/** @type {Map<string, { text: string, descriptor: Bag }>} As the tool last gave it, which need not be as on disk. */
const parsed = new Map();

/** @type {(file: string, text: string, descriptor: Bag) => void} */
function rememberComponent(file, text, descriptor) {
  parsed.set(file, { text, descriptor });
}

/** @param {string} file */
function readText(file) {
  try {
    return fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  } catch {
    // A virtual module.
    return undefined;
  }
}

/**
 * @param {string} file The component, or for some tools the file that its `src` names.
 * @param {string} source What the tool asks to compile.
 * @returns {Block}
 */
function findBlock(file, source) {
  // The component that owns a separate file may be out of sight. Erasing types leaves JavaScript as it is.
  const alone = { file, text: source, start: 0, end: source.length, mayHaveTypes: true };
  // The tool does not parse a component again if it has the block in a cache.
  const known = parsed.get(file);
  const text = known?.text ?? readText(file);
  if (text === undefined || text === source) return alone;

  const descriptor = known?.descriptor ?? parseComponent(text, { vueVersion: LATEST });
  const { template } = descriptor;
  if (!template) return { ...alone, text, end: text.length };
  if (template.src) return { ...alone, file: path.resolve(path.dirname(file), template.src) };
  const { start, end } = template;
  return { file, text, start, end, mayHaveTypes: hasTypeScript(descriptor), isInComponent: true };
}

/**
 * For each line of the compiled HTML, the offset in the file that its start stands for.
 * Nothing if the HTML is more than de-indented, as when an engine rendered it.
 * @type {(block: Block, html: string) => number[] | undefined}
 */
function lineOffsets({ text, start, end }, html) {
  const [written, compiled] = [text.slice(start, end).split('\n'), html.split('\n')];
  if (written.length !== compiled.length) return undefined;
  const withoutReturn = (/** @type {string} */ line) => (line.endsWith('\r') ? line.slice(0, -1) : line);
  const offsets = [];
  let lineStart = start;
  for (const [index, line] of written.entries()) {
    const [whole, kept] = [withoutReturn(line), withoutReturn(compiled[index])];
    if (!whole.endsWith(kept)) return undefined;
    offsets.push(lineStart + whole.length - kept.length);
    lineStart += line.length + 1;
  }
  return offsets;
}

/** Where the block's first word is. */
const firstWord = (/** @type {Block} */ { text, start, end }) =>
  start + Math.max(text.slice(start, end).search(/\S/), 0);

module.exports = { findBlock, firstWord, lineOffsets, rememberComponent };
