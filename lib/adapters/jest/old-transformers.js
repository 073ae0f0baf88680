'use strict';

// What vue-jest needs in addition where it is older than `vue/compiler-sfc`: up to @vue/vue2-jest 29.0.

const path = require('path');
const { requireAs } = require('../../project/packages');
const { explain, findGarbled, forBuble } = require('../shared/buble');
const { compileInFile, fileOf, noteParsed } = require('../shared/job');
const { componentUtilsFor, sfcCompilerFor, templateCompilerFor } = require('../shared/stand-ins');
const { withInlineMap } = require('./inline-map');

/** @typedef {import('../../base/objects').Bag} Bag */
/** @typedef {import('../../project/packages').Package} Package */

const BUBLE = 'vue-template-es2015-compiler';

/**
 * @vue/component-compiler-utils knows no `<script setup>`, so such a component would render empty. It is shown as
 * one with a plain script, and its template is compiled as Vue 2.7 does.
 * @type {(rootDir: string, vueJest: Package) => Bag}
 */
function utilsWithScriptSetup(rootDir, vueJest) {
  const [utils, sfc] = [componentUtilsFor(rootDir, vueJest), sfcCompilerFor(rootDir)];
  /** @type {Bag | undefined} Of the component that was parsed last. */
  let bindings;
  return {
    ...utils,
    parse(/** @type {Bag} */ options) {
      const descriptor = utils.parse(options);
      bindings = undefined;
      if (!descriptor.scriptSetup) return descriptor;
      const { source, filename } = options;
      const script = sfc.compileScript(sfc.parse({ source, filename }), { id: filename });
      bindings = script.bindings;
      return { ...descriptor, script: { lang: script.lang, content: withInlineMap(script.content, script.map) } };
    },
    compileTemplate: (/** @type {Bag} */ options) =>
      bindings ? sfc.compileTemplate({ ...options, bindings }) : utils.compileTemplate(options),
  };
}

/**
 * vue-jest 3 has no `compileTemplate`: it calls the compiler, and then buble.
 * @type {(rootDir: string, vueJest: Package) => Bag}
 */
function standInsForVersion3(rootDir, vueJest) {
  const standIn = templateCompilerFor(rootDir);
  let html = '';
  /** @param {(options: Bag) => Bag} run */
  const inFile = (run) =>
    compileInFile({ source: html }, rootDir, (options) =>
      Object.assign(run(forBuble(options.compilerOptions)), { source: html }),
    );
  const compiler = {
    parseComponent(/** @type {string} */ source, /** @type {Bag} */ options) {
      const descriptor = noteParsed(source, undefined, standIn.parseComponent(source, options));
      if (!descriptor.scriptSetup) return descriptor;
      const file = path.relative(process.cwd(), fileOf());
      throw new Error(`${file} has <script setup>, which vue-jest 3 cannot run. Use vue-jest 4 or @vue/vue2-jest.`);
    },
    compile(/** @type {string} */ source) {
      html = source;
      return inFile((options) => standIn.compile(html, options));
    },
  };
  /** @param {unknown[]} args */
  const transpile = (...args) => {
    let code;
    try {
      code = requireAs(vueJest, BUBLE)(...args);
    } catch (error) {
      return inFile((options) => ({ errors: explain(error, html, options, standIn.compile) }));
    }
    const errors = findGarbled(code, html);
    return errors.length > 0 ? inFile(() => ({ errors })) : code;
  };
  return { 'vue-template-compiler': compiler, [BUBLE]: transpile };
}

module.exports = { standInsForVersion3, utilsWithScriptSetup };
