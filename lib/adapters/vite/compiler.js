'use strict';

const path = require('path');
const { debug } = require('../../base/debug');
const { seesVue27, vueVersionOf } = require('../../project/vue');
const { during } = require('../shared/job');
const { readOptions } = require('../shared/options');
const { sfcCompilerFor } = require('../shared/stand-ins');
const { IMPLIED_SCRIPT, pasteScript, scriptWithSlot, takeSlot, withScript } = require('./slots');
const { appendTemplateMap } = require('./source-map');

/** @typedef {import('../../base/objects').Bag} Bag */

/** @type {Bag | undefined} */
let project;

/**
 * The Vite plugin does not tell its compiler the project's root, so the first component shows the way.
 * @param {unknown} [filename]
 */
function compilerOf(filename) {
  if (project) return project;
  const directories = [...(typeof filename === 'string' ? [path.dirname(path.resolve(filename))] : []), process.cwd()];
  const root = directories.find(seesVue27);
  if (!root) throw new Error(`vtc-native/vite needs Vue 2.7, and found none from ${directories.join(' or ')}.`);
  debug(`vite: replaced vue/compiler-sfc, for Vue ${vueVersionOf(undefined, root)}`);
  return (project = sfcCompilerFor(root));
}

/** @type {(name: string) => (...args: any[]) => any} */
const unchanged =
  (name) =>
  (...args) =>
    compilerOf(args[0]?.filename)[name](...args);

/**
 * The value for the `compiler` option of @vitejs/plugin-vue2.
 * @param {unknown} [given]
 */
function createCompiler(given) {
  const { strict, sourceMap } = readOptions('vtc-native/vite', given);
  return {
    compileStyle: unchanged('compileStyle'),
    compileStyleAsync: unchanged('compileStyleAsync'),
    generateCodeFrame: unchanged('generateCodeFrame'),
    parseComponent: unchanged('parseComponent'),

    /** @param {Bag} options */
    parse(options) {
      const descriptor = unchanged('parse')(options);
      return sourceMap && options.sourceMap ? withScript(descriptor) : descriptor;
    },

    /** @type {(descriptor: Bag, options?: Bag) => Bag} */
    compileScript(descriptor, options) {
      /** @type {(it: Bag) => Bag} */
      const compile = (it) => (it?.script === IMPLIED_SCRIPT ? it.script : unchanged('compileScript')(it, options));
      if (!sourceMap || !options?.sourceMap) return compile(descriptor);
      return scriptWithSlot(descriptor, options.isProd, compile);
    },

    /** @type {(content: string, ...rest: unknown[]) => unknown} */
    rewriteDefault: (content, ...rest) => pasteScript(content, () => unchanged('rewriteDefault')(content, ...rest)),

    /** @param {Bag} options */
    compileTemplate(options) {
      const slot = takeSlot(options);
      const job = { strict, sourceMap: Boolean(slot || options.sourceMap) };
      const result = during(job, () => unchanged('compileTemplate')(options));
      if (slot && result.map) appendTemplateMap(slot.map, slot.scriptCode, result);
      return result;
    },
  };
}

module.exports = { createCompiler };
