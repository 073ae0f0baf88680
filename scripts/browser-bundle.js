'use strict';

// Makes `browser.js`: the library and the WebAssembly module in one file, for a script tag or a bundler.

const fs = require('fs');
const path = require('path');
const { build } = require('esbuild');
const { name, version, license } = require('../package.json');

const ROOT = path.join(__dirname, '..');
const BUNDLE = path.join(ROOT, 'browser.js');

/** @type {import('esbuild').Plugin} Takes `x.browser.js` in place of `x.js`, wherever there is one. */
const browserVariants = {
  name: 'browser-variants',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, (request) => {
      const variant = path.resolve(request.resolveDir, `${request.path}.browser.js`);
      return fs.existsSync(variant) ? { path: variant } : undefined;
    });
  },
};

const copyrights = fs.readFileSync(path.join(ROOT, 'LICENSE'), 'utf8').match(/^Copyright .*/gm) ?? [];

/** The universal module pattern, which esbuild has no format for. */
const OPENING = `/*! ${name} ${version}, ${license} license
 * ${copyrights.join('\n * ')}
 * The terms are in the package's LICENSE, and those of the libraries in it are in THIRD-PARTY-NOTICES.
 */
(function (load) {
  if (typeof exports === 'object' && typeof module !== 'undefined') module.exports = load();
  else if (typeof define === 'function' && define.amd) define([], load);
  else (typeof globalThis !== 'undefined' ? globalThis : self).VueTemplateCompiler = load();
})(function () {`;

/** Node finds the names for `import { ... }` by reading this, and never runs it. */
const namedExports = (/** @type {string[]} */ names) => `0 && (module.exports = { ${names.join(', ')} });`;

async function buildBrowser() {
  const names = fs.readFileSync(path.join(ROOT, 'index.js'), 'utf8').match(/(?<=^exports\.)\w+/gm) ?? [];
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['index.js'],
    outfile: BUNDLE,
    bundle: true,
    // Not "browser": that would follow this package's own `browser` field to the last bundle.
    platform: 'neutral',
    format: 'iife',
    globalName: 'compiler',
    // webpack 4 parses nothing later than 2019, and Babel may be set up for less.
    target: 'es2017',
    loader: { '.wasm': 'binary' },
    plugins: [browserVariants],
    banner: { js: OPENING },
    footer: { js: `return compiler;\n});\n${namedExports(names)}` },
  });
}

module.exports = { BUNDLE, buildBrowser };
