'use strict';

// Runs the project's own Sass, Less or Stylus, synchronously.

const path = require('path');
const { hasOwn } = require('../base/objects');
const { resolveFrom } = require('../project/packages');
const { renderSass } = require('./sass');

/** @typedef {{ filename?: string } & Record<string, unknown>} Settings The options of the preprocessor. */
/** @typedef {{ css: string, files: string[] }} Rendered `files` are those that the sheet imports, at any depth. */

/**
 * @typedef {object} Less
 * @property {(source: string, settings: Settings, done: (error: unknown, output: LessOutput) => void) => void} render
 * @typedef {{ css: string, imports: string[] }} LessOutput
 */

/** @type {(less: Less, source: string, settings: Settings) => Rendered} */
function renderLess(less, source, settings) {
  /** @type {{ error: unknown, output?: LessOutput }} */
  let outcome = { error: new Error('less did not render synchronously.') };
  less.render(source, { ...settings, syncImport: true }, (error, output) => (outcome = { error, output }));
  if (outcome.error || !outcome.output) throw outcome.error;
  return { css: outcome.output.css, files: outcome.output.imports };
}

/** @typedef {(source: string) => { set(name: string, value: unknown): void, render(): string }} Stylus */

/** @type {(stylus: Stylus, source: string, settings: Settings) => Rendered} */
function renderStylus(stylus, source, settings) {
  // Stylus notes each import here. Its `deps()` would parse everything again, and misses computed paths.
  /** @type {{ path: string }[]} */
  const imports = [];
  const renderer = stylus(source);
  for (const [name, value] of Object.entries({ ...settings, _imports: imports })) renderer.set(name, value);
  return { css: renderer.render(), files: imports.map((it) => it.path) };
}

const SASS = { packages: ['sass', 'sass-embedded', 'node-sass'], render: renderSass };
const STYLUS = { packages: ['stylus'], render: renderStylus };
const LANGUAGES = {
  scss: SASS,
  sass: SASS,
  less: { packages: ['less'], render: renderLess },
  styl: STYLUS,
  stylus: STYLUS,
};

/** @type {(lang: unknown) => lang is keyof typeof LANGUAGES} */
const isPreprocessed = (lang) => typeof lang === 'string' && hasOwn(LANGUAGES, lang);

/** @type {(lang: keyof typeof LANGUAGES, folder: string) => string} */
function preprocessorFile(lang, folder) {
  const { packages } = LANGUAGES[lang];
  const file = packages.map((name) => resolveFrom(name, [folder, process.cwd(), __dirname])).find(Boolean);
  if (file) return file;
  throw new Error(`The style language "${lang}" needs the package "${packages[0]}", which is not installed.`);
}

/**
 * Loads the preprocessor that a folder sees, or throws. The function that it returns throws the preprocessor's errors.
 * @type {(lang: keyof typeof LANGUAGES, folder: string) => (source: string, settings: Settings) => Rendered}
 */
function stylePreprocessor(lang, folder) {
  const { render } = LANGUAGES[lang];
  const engine = require(preprocessorFile(lang, folder));
  return (source, settings) => {
    const { css, files } = render(engine, source, lang === 'sass' ? { ...settings, indentedSyntax: true } : settings);
    const imported = new Set(files.map((it) => path.resolve(it)));
    imported.delete(path.resolve(settings.filename ?? 'stdin'));
    return { css, files: [...imported] };
  };
}

module.exports = { isPreprocessed, preprocessorFile, stylePreprocessor };
