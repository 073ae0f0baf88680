'use strict';

// Tests get no CSS. A `<style module>` only gives them its class names, each standing for itself.

const path = require('path');
const { native } = require('../../backend/native');
const { isPreprocessed } = require('../../sfc/style-preprocessors');
const { Reader } = require('../../wire/reader');
const { failureAt } = require('./failure');
const { loadSrc } = require('./locate');
const { preprocessSheet, withResources } = require('./style-sheets');
const { userTransformer } = require('./user-transformers');

/** @typedef {import('./call').Call} Call */
/** @typedef {import('./cache-key').Inputs} Inputs */
/** @typedef {import('../../../types/component').SFCBlock} Block */
/** @typedef {(css: string, file: string, config: object, attrs: Block['attrs']) => string} Step */
/** @typedef {{ preprocess?: Step, process?: Step, postprocess?: Step }} StyleTransformer */
/** @typedef {{ name: string, classes: string }} CssModule `classes` is the code of an object. */

const WAY_OUT = "To test without this block's class names, set hideStyleWarn in globals['vue-jest'].";

/** @type {(styles: Block[], call: Call, inputs: Inputs) => CssModule[]} */
const cssModulesOf = (styles, call, inputs) =>
  styles
    .filter((style) => style.module)
    .map((style) => ({
      name: typeof style.module === 'string' ? style.module : '$style',
      classes: call.settings.experimentalCSSCompile === false ? '{}' : classesOf(style, call, inputs),
    }));

/** @type {(style: Block, call: Call, inputs: Inputs) => string} */
function classesOf(style, call, inputs) {
  const hasOwnText = !style.src || style.content.trim();
  const { filename, source } = hasOwnText
    ? { filename: call.file, source: style.content }
    : loadSrc(String(style.src), call, [style.lang ?? 'css']);
  if (!hasOwnText) inputs.files.push(filename);
  const lang = style.lang ?? (hasOwnText ? undefined : path.extname(filename).slice(1));

  /** @type {import('./user-transformers').UserTransformer<StyleTransformer> | undefined} */
  const theirs = style.lang ? userTransformer(style.lang, call, ['preprocess', 'process', 'postprocess']) : undefined;
  inputs.files.push(...(theirs?.files ?? []));
  /** @type {(name: keyof StyleTransformer, css: string) => string | undefined} */
  const step = (name, css) => theirs?.methods[name]?.(css, filename, call.shownConfig, style.attrs);

  /** @param {string} sheet */
  function compile(sheet) {
    const prepared = step('preprocess', sheet) ?? sheet;
    const css =
      step('process', prepared) ??
      (isPreprocessed(lang) ? preprocessSheet(prepared, lang, filename, call, inputs) : prepared);
    return step('postprocess', css) ?? classMap(css);
  }

  try {
    return withResources(source, lang ?? 'css', call, inputs, compile);
  } catch (error) {
    if (!call.settings.hideStyleWarn) {
      throw failureAt(`${Object(error).message ?? error}\n\n${WAY_OUT}`, call.file, call.source, style.start);
    }
    inputs.isIncomplete = true;
    return '{}';
  }
}

/** @param {string} css */
function classMap(css) {
  const reader = new Reader(native.classNames(css.replace(/^\uFEFF/, '')));
  const fault = reader.optionalString();
  if (fault) throw new Error(`The style sheet is not CSS: ${fault}`);
  return JSON.stringify(Object.fromEntries(reader.strings().map((name) => [name, name])));
}

module.exports = { cssModulesOf };
