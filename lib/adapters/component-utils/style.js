'use strict';

// A sheet goes through its preprocessor and the caller's postcss plugins, and is then trimmed and scoped natively.

const path = require('path');
const { given, isObject, typeError } = require('../../base/objects');
const { legacyStyleFunctions } = require('../../sfc/compile-style');
const { isPreprocessed, stylePreprocessor } = require('../../sfc/style-preprocessors');
const { afterPostcss, postcssFor } = require('./postcss');

/** @typedef {import('../../../types/component-utils').StyleCompileOptions} Options */
/** @typedef {import('../../../types/component-utils').StyleCompileResults} Results */

const native = legacyStyleFunctions(() => undefined);

/** @type {(options: Options) => () => Options} The function gives the options with CSS for a source. */
function preprocessorFor(options) {
  const lang = given(options, 'preprocessLang');
  if (!isPreprocessed(lang)) return () => options;
  const settings = { filename: given(options, 'filename'), ...given(options, 'preprocessOptions') };
  const render = stylePreprocessor(lang, path.resolve(path.dirname(settings.filename ?? '')));
  // The incoming map is that of the text before preprocessing.
  return () => ({
    ...options,
    source: render(options.source, settings).css,
    preprocessLang: undefined,
    map: undefined,
  });
}

/**
 * Wrong options and missing packages throw here. What the steps themselves throw goes into `errors`.
 * @param {Options} options
 */
function stepsFor(options) {
  if (!isObject(options)) throw typeError('The options', 'an object', options);
  return { preprocess: preprocessorFor(options), postcss: postcssFor(options) };
}

/** @type {(error: unknown) => Results} Vue declares its errors as strings, and gives whatever was thrown. */
const failure = (error) => ({
  code: '',
  map: undefined,
  errors: [/** @type {string} */ (error)],
  rawResult: undefined,
});

/** @type {(options: Options) => Results} */
function compileStyle(options) {
  const { preprocess, postcss } = stepsFor(options);
  let sheet, rawResult;
  try {
    sheet = preprocess();
    rawResult = postcss?.(sheet);
    if (rawResult) sheet = afterPostcss(sheet, rawResult);
  } catch (error) {
    return failure(error);
  }
  return { ...native.compileStyle(sheet), rawResult };
}

/** @type {(options: Options) => Promise<Results>} */
function compileStyleAsync(options) {
  const { preprocess, postcss } = stepsFor(options);
  let sheet = options;
  try {
    sheet = preprocess();
  } catch (error) {
    return Promise.resolve(failure(error));
  }
  if (!postcss) return native.compileStyleAsync(sheet);
  return Promise.resolve(postcss(sheet)).then(
    async (rawResult) => ({ ...(await native.compileStyleAsync(afterPostcss(sheet, rawResult))), rawResult }),
    (error) => failure(error.message),
  );
}

module.exports = { compileStyle, compileStyleAsync };
