'use strict';

// Vue 2's tools take the options of Sass's `renderSync`. Sass 2 lacks that function, so they are translated for it.

const path = require('path');
const { fileURLToPath, pathToFileURL } = require('url');

/** @typedef {{ file?: string, contents?: string } | Error | null | undefined} Answer */
/** @typedef {(request: string, from: string) => Answer} Importer */

/**
 * @typedef {object} Settings Any others reach Sass as they are.
 * @property {string} [filename]
 * @property {boolean} [indentedSyntax]
 * @property {string} [outputStyle]
 * @property {string[]} [includePaths]
 * @property {string[]} [loadPaths]
 * @property {Importer | Importer[]} [importer]
 * @property {object[]} [importers]
 * @property {string[]} [silenceDeprecations]
 */

/**
 * @typedef {object} Sass
 * @property {(options: object) => { css: Buffer, stats: { includedFiles: string[] } }} [renderSync]
 * @property {(source: string, options: object) => { css: string, loadedUrls: URL[] }} compileString
 * @property {Record<string, unknown>} [deprecations]
 */

/** @type {(sass: Sass, source: string, settings: Settings) => { css: string, files: string[] }} */
function renderSass(sass, source, settings) {
  if (!sass.renderSync) {
    const { css, loadedUrls } = sass.compileString(source, modernOptions(settings));
    return { css, files: loadedUrls.filter(isFile).map((url) => fileURLToPath(url)) };
  }
  const options = { ...settings, data: source, file: settings.filename };
  // The choice of function is ours, so a warning about it would not help the user.
  if (sass.deprecations?.['legacy-js-api']) {
    options.silenceDeprecations = [...(settings.silenceDeprecations ?? []), 'legacy-js-api'];
  }
  const { css, stats } = sass.renderSync(options);
  // What an importer gave as text is listed by its request.
  return { css: String(css), files: stats.includedFiles.filter((file) => path.isAbsolute(file)) };
}

const isFile = (/** @type {URL} */ url) => url.protocol === 'file:';

/** @param {Settings} settings */
function modernOptions({ filename, indentedSyntax, outputStyle, includePaths = [], importer = [], ...rest }) {
  const entry = path.resolve(filename ?? 'stdin');
  return {
    style: outputStyle,
    syntax: indentedSyntax ? 'indented' : 'scss',
    url: pathToFileURL(entry),
    ...rest,
    loadPaths: [process.cwd(), ...includePaths, ...(rest.loadPaths ?? [])],
    importers: [...[importer].flat().flatMap((it) => modernImporters(it, entry)), ...(rest.importers ?? [])],
  };
}

/**
 * An old importer answers with a file or with text, and Sass 2 has one kind of importer for each. Sass asks the second
 * right after the first has declined.
 * @type {(importer: Importer, entry: string) => object[]}
 */
function modernImporters(importer, entry) {
  /** @type {string | undefined} */
  let text;
  return [
    {
      /** @type {(request: string, context: { containingUrl: URL | null, fromImport: boolean }) => URL | null} */
      findFileUrl(request, { containingUrl, fromImport }) {
        const from = containingUrl && isFile(containingUrl) ? fileURLToPath(containingUrl) : entry;
        const answer = importer.call({ fromImport }, decodeURI(request), from);
        if (answer instanceof Error) throw answer;
        text = answer?.contents;
        return answer?.file && text === undefined ? pathToFileURL(path.resolve(path.dirname(from), answer.file)) : null;
      },
    },
    {
      canonicalize: (/** @type {string} */ request) =>
        text === undefined ? null : new URL(`importer:${encodeURIComponent(request)}`),
      load: () => ({ contents: text, syntax: 'scss' }),
    },
  ];
}

module.exports = { renderSass };
