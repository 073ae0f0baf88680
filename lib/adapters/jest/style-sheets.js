'use strict';

// Gives Sass, Less and Stylus what the project's bundler would: shared files, and aliases.

const fs = require('fs');
const path = require('path');
const { withSlashes } = require('../../base/paths');
const { packageOf } = require('../../project/packages');
const { preprocessorFile, stylePreprocessor } = require('../../sfc/style-preprocessors');
const { locate } = require('./locate');
const { pathInSetting } = require('./settings');

/** @typedef {import('./call').Call} Call */
/** @typedef {import('./call').JestConfig} JestConfig */
/** @typedef {import('./cache-key').Inputs} Inputs */

/**
 * @vue/vue2-jest 29 imports the setting `resources`, and earlier transformers paste them in. Sass's `@use` tells the
 * two apart, so a sheet may work only in one way.
 * @type {(sheet: string, lang: string, call: Call, inputs: Inputs, compile: (sheet: string) => string) => string}
 */
function withResources(sheet, lang, { config, settings }, inputs, compile) {
  const files = (settings.resources?.[lang] ?? []).map((it) => pathInSetting(`resources.${lang}`, it, config));
  if (files.length === 0) return compile(sheet);
  inputs.files.push(...files);
  const importOf = (/** @type {string} */ file) => `@import "${withSlashes(file)}"${lang === 'sass' ? '' : ';'}`;
  try {
    return compile([...files.map(importOf), sheet].join('\n'));
  } catch (error) {
    try {
      return compile([...files.map((file) => fs.readFileSync(file, 'utf8')), sheet].join('\n'));
    } catch {
      throw error;
    }
  }
}

/**
 * @param {string} sheet
 * @param {Parameters<typeof stylePreprocessor>[0]} lang
 * @param {string} filename
 * @param {Call} call
 * @param {Inputs} inputs
 */
function preprocessSheet(sheet, lang, filename, { config, settings }, inputs) {
  const folder = path.dirname(filename);
  const { styleOptions = {} } = settings;
  const paths = [folder, process.cwd()];
  const options =
    lang === 'scss' || lang === 'sass'
      ? {
          logger: QUIET,
          ...styleOptions,
          importer: [styleOptions.importer ?? [], sassImporter(filename, config)].flat(),
        }
      : { paths, ...(lang === 'less' && { plugins: [lessPlugin(config)] }), ...styleOptions };
  const { css, files } = stylePreprocessor(lang, folder)(sheet, { filename, ...options });
  const installed = packageOf(preprocessorFile(lang, folder));
  inputs.files.push(...files, ...(installed ? [path.join(installed.directory, 'package.json')] : []));
  return css;
}

/** Deprecations are for the build to report. */
const QUIET = { warn() {} };

/** @param {string} place */
function sassSpellings(place) {
  const names = /\.(s[ac]|c)ss$/.test(place)
    ? [place]
    : [place, path.join(place, 'index')].flatMap((stem) => ['scss', 'sass', 'css'].map((it) => `${stem}.${it}`));
  return names.flatMap((name) => [name, path.join(path.dirname(name), `_${path.basename(name)}`)]);
}

/** @type {(entry: string, config: JestConfig) => import('../../sfc/sass').Importer} */
const sassImporter = (entry, config) => (request, from) => {
  const file = locate(request, path.isAbsolute(from) ? from : entry, config, sassSpellings);
  return file ? { file } : null;
};

/** @typedef {{ loadFile(request: string, folder: string, ...rest: unknown[]): unknown }} LessFiles */

/** @param {JestConfig} config */
const lessPlugin = (config) => ({
  /** @type {(less: { FileManager: new () => LessFiles }, plugins: { addFileManager(it: LessFiles): void }) => void} */
  install(less, plugins) {
    const spellings = (/** @type {string} */ place) => [/\.(le|c)ss$/.test(place) ? place : `${place}.less`];
    class Aliases extends less.FileManager {
      /** @type {LessFiles['loadFile']} */
      loadFile(request, folder, ...rest) {
        const file = locate(request, path.resolve(folder, 'sheet.less'), config, spellings);
        return super.loadFile(file ?? request, folder, ...rest);
      }
    }
    plugins.addFileManager(new Aliases());
  },
});

module.exports = { preprocessSheet, withResources };
