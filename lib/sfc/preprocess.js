'use strict';

const fs = require('fs');
const path = require('path');
const { given, own } = require('../base/objects');
const { resolveFrom } = require('../project/packages');

/** @typedef {import('../base/objects').Bag} Bag */

/** @type {Bag | undefined} */
let consolidate;

/** @type {{ lang: string, filename: unknown, outcome?: { error?: unknown, html?: string } }} */
let rendering;

/**
 * Renders a template language to HTML with the project's engine. Returns nothing for an unknown language.
 * @param {string} source
 * @param {string} lang
 * @param {Bag} options
 * @returns {string | undefined}
 */
function preprocess(source, lang, options) {
  const filename = given(options, 'filename');
  /** @type {typeof rendering} */
  const current = (rendering = { lang, filename, outcome: undefined });
  if (!consolidate) consolidate = loadConsolidate();
  const render = own(consolidate, lang)?.render;
  if (!render) return undefined;

  const done = (/** @type {unknown} */ error, /** @type {string} */ html) => (current.outcome = { error, html });
  // An engine that fails to load rejects the promise without calling back.
  render(source, { filename, ...given(options, 'preprocessOptions') }, done)?.catch?.(() => {});
  if (!current.outcome) throw new Error(`The ${lang} engine did not render ${filename} synchronously.`);
  if (current.outcome.error) throw current.outcome.error;
  return current.outcome.html;
}

/**
 * Only consolidate knows which packages each language needs, and what to take from them. But it looks for
 * them beside itself, where a strict package manager does not put them. So it gets a `require` of ours.
 */
function loadConsolidate() {
  const exports = {};
  const code = fs.readFileSync(require.resolve('@vue/consolidate/lib/consolidate'), 'utf8');
  new Function('exports', 'require', 'module', code)(exports, requireEngine, module);
  return exports;
}

/** @param {string} request */
function requireEngine(request) {
  const current = rendering;
  try {
    return require(resolveEngine(request));
  } catch (error) {
    // It stands unless consolidate has another package to try, and that one renders.
    if (!current.outcome) current.outcome = { error };
    throw error;
  }
}

/** @param {string} request */
function resolveEngine(request) {
  const file = resolveFrom(request, [path.dirname(path.resolve(String(rendering.filename))), process.cwd(), __dirname]);
  if (file) return file;
  const message = `The template language "${rendering.lang}" needs the package "${request}", which is not installed.`;
  throw Object.assign(new Error(message), { cause: { code: 'MODULE_NOT_FOUND' } });
}

module.exports = { preprocess };
