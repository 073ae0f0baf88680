'use strict';

// What `check` takes from the rest of a component, so that a build with `strict` gives the same tips.

const { parseComponent } = require('../../compiler/parse-component');
const { compileScript } = require('../../sfc/compile-script');
const { describe } = require('./problems');

/** @typedef {import('../../base/objects').Bag} Bag */

const WITHOUT_VUE = { loadCompilerSfc: () => undefined };

/**
 * The tips on the file's blocks, and the names that a plain script declares, which not every tool passes on.
 * @type {(block: import('./component').Block, vueVersion: string) => { tips: Bag[], bindings?: Bag }}
 */
function readComponent(block, vueVersion) {
  if (!block.isInComponent) return { tips: [] };
  const { text } = block;
  const { script, tips } = parseComponent(text, { strict: true, outputSourceRange: true, vueVersion });
  const bindings = script && compileScript({ script }, {}, WITHOUT_VUE).bindings;
  const wholeFile = { ...block, start: 0, end: text.length };
  return {
    tips: tips.map((/** @type {import('./problems').Diagnostic} */ tip) => ({
      ...tip,
      msg: describe(tip, wholeFile, text),
    })),
    bindings: bindings?.__isScriptSetup === false ? bindings : undefined,
  };
}

module.exports = { readComponent };
