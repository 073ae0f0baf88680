'use strict';

// With no postcss to hand a preprocessed language to, the preprocessor is run here. vue-jest asks for that.

const path = require('path');
const { given, own } = require('../../base/objects');
const { resolveFrom } = require('../../project/packages');
const { legacyStyleFunctions } = require('../../sfc/compile-style');

/** @typedef {import('../../base/objects').Bag} Bag */
/** @typedef {(engine: any, source: string, options: Bag) => string} Render */

const native = legacyStyleFunctions(() => undefined);

/** @type {Render} */
const renderScss = (sass, data, options) => String(sass.renderSync({ ...options, data, file: options.filename }).css);

/** @type {Render} */
const renderSass = (sass, source, options) => renderScss(sass, source, { ...options, indentedSyntax: true });

/** @type {Render} */
function renderLess(less, source, options) {
  /** @type {[unknown, Bag?]} */
  let outcome = [new Error('less did not render synchronously.')];
  less.render(source, { ...options, syncImport: true }, (/** @type {typeof outcome} */ ...args) => (outcome = args));
  if (outcome[0]) throw outcome[0];
  return String(outcome[1]?.css);
}

/** @type {Render} */
const renderStylus = (stylus, source, options) =>
  Object.entries(options)
    .reduce((renderer, [name, value]) => renderer.set(name, value), stylus(source))
    .render();

/** @type {Record<string, [name: string, render: Render]>} */
const LANGUAGES = {
  scss: ['sass', renderScss],
  sass: ['sass', renderSass],
  less: ['less', renderLess],
  styl: ['stylus', renderStylus],
  stylus: ['stylus', renderStylus],
};

/**
 * The options with CSS for a source, or the preprocessor's error.
 * @type {(options: Bag) => { options: Bag } | { failure: Bag }}
 */
function preprocess(options) {
  const lang = options && given(options, 'preprocessLang');
  if (!own(LANGUAGES, lang)) return { options };
  const [name, render] = LANGUAGES[lang];
  const settings = { filename: given(options, 'filename'), ...given(options, 'preprocessOptions') };
  const file = resolveFrom(name, [path.resolve(path.dirname(settings.filename ?? '')), process.cwd(), __dirname]);
  if (!file) throw new Error(`The style language "${lang}" needs the package "${name}", which is not installed.`);
  try {
    const source = render(require(file), options.source, settings);
    // The incoming map is that of the text before preprocessing.
    return { options: { ...options, source, preprocessLang: undefined, map: undefined } };
  } catch (error) {
    return { failure: { code: '', map: undefined, errors: [error], rawResult: undefined } };
  }
}

/** @param {Bag} options */
function compileStyle(options) {
  const outcome = preprocess(options);
  return 'options' in outcome ? native.compileStyle(outcome.options) : outcome.failure;
}

/** @param {Bag} options */
function compileStyleAsync(options) {
  const outcome = preprocess(options);
  return 'options' in outcome ? native.compileStyleAsync(outcome.options) : Promise.resolve(outcome.failure);
}

module.exports = { compileStyle, compileStyleAsync };
