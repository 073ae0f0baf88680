'use strict';

const path = require('path');
const { given, own } = require('../base/objects');
const { resolveFrom } = require('../project/packages');

/** @typedef {{ filename?: string, preprocessOptions?: object }} Options */
/** @typedef {{ compile(source: string, options: object): ((locals: object) => string) & { dependencies: string[] } }} Pug */
/** @typedef {(source: string, options: object, done: (error: unknown, html: string) => void) => Promise<string>} Render */
/** @typedef {Record<string, { render?: Render }> & { requires: Record<string, unknown> }} Consolidate */

/** The packages of the languages that are not named after theirs, in the order that Vue tries them. */
const PACKAGES = new Map([
  ['bracket', ['bracket-template']],
  ['dust', ['dust', 'dustjs-helpers', 'dustjs-linkedin']],
  ['haml', ['hamljs']],
  ['hogan', ['hogan.js']],
  ['liquid', ['tinyliquid', 'liquid-node']],
  ['razor', ['razor-tmpl']],
  ['swig', ['swig', 'swig-templates']],
]);

/**
 * Renders a template language to HTML with the project's engine. Returns nothing for an unknown language.
 * @param {string} source
 * @param {string} lang
 * @param {Options} options
 * @param {string[]} [dependencies] Gets the files that Pug included, or the one in which it failed.
 * @returns {string | undefined}
 */
function preprocess(source, lang, options, dependencies = []) {
  const filename = given(options, 'filename');
  const settings = { filename, ...given(options, 'preprocessOptions') };
  if (lang === 'pug') return renderPug(loadEngine(lang, filename), source, settings, dependencies);

  const consolidate = /** @type {Consolidate} */ (/** @type {unknown} */ (require('@vue/consolidate')));
  const render = own(consolidate, lang)?.render;
  if (!render) return undefined;
  // consolidate would look beside itself, where a strict package manager does not put the engine.
  const engine = loadEngine(lang, filename);
  consolidate.requires[lang] = lang === 'twig' ? engine.twig : engine;

  /** @type {{ error: unknown, html: string }[]} */
  const outcomes = [];
  const done = (/** @type {unknown} */ error, /** @type {string} */ html) => outcomes.push({ error, html });
  // An engine that throws rejects the promise without calling back.
  render(source, settings, done)?.catch?.(() => {});
  if (outcomes.length === 0) throw new Error(`The ${lang} engine did not render ${filename} synchronously.`);
  if (outcomes[0].error) throw outcomes[0].error;
  return outcomes[0].html;
}

/** @type {(pug: Pug, source: string, settings: { filename?: string }, dependencies: string[]) => string} */
function renderPug(pug, source, settings, dependencies) {
  try {
    const template = pug.compile(source, settings);
    dependencies.push(...(template.dependencies ?? []));
    return template(settings);
  } catch (error) {
    const { filename } = /** @type {{ filename?: string }} */ (Object(error));
    if (filename && filename !== settings.filename) dependencies.push(filename);
    throw error;
  }
}

/**
 * @param {string} lang
 * @param {string | undefined} filename
 */
function loadEngine(lang, filename) {
  const names = PACKAGES.get(lang) ?? [lang];
  const folders = [path.dirname(path.resolve(String(filename))), process.cwd(), __dirname];
  const file = names.map((name) => resolveFrom(name, folders)).find(Boolean);
  if (file) return require(file);
  const message = `The template language "${lang}" needs the package "${names[0]}", which is not installed.`;
  throw Object.assign(new Error(message), { cause: { code: 'MODULE_NOT_FOUND' } });
}

module.exports = { preprocess };
