'use strict';

// The value for the `compiler` option of @vitejs/plugin-vue2, for a preset that brings that plugin.

const path = require('path');
const { debug } = require('../../base/debug');
const { outsideDependencies, seesVue27, vueVersionOf } = require('../../project/vue');
const { advise, during } = require('../shared/job');
const { readOptions } = require('../shared/options');
const { sfcCompilerFor } = require('../shared/stand-ins');

/** @typedef {import('../../../types/component').SFCDescriptor} Descriptor */
/** @typedef {keyof ReturnType<typeof sfcCompilerFor>} Name */
/** @typedef {Record<Name, (...args: unknown[]) => unknown>} Compiler Its arguments are only passed on. */

/** @type {Name[]} */
const FUNCTIONS = [
  'compileScript',
  'compileStyle',
  'compileStyleAsync',
  'compileTemplate',
  'generateCodeFrame',
  'parse',
  'parseComponent',
  'rewriteDefault',
];

/** @type {Map<string, Compiler>} By the folder of a component. */
const compilers = new Map();

/** @type {Set<string>} */
const announced = new Set();

/** Some functions are not told a file. The plugin calls them right after one that is. */
let latestFolder = '.';

/**
 * The plugin does not tell its compiler the project's root, so each component follows the Vue that it sees.
 * @type {(filename: unknown) => Compiler}
 */
function compilerOf(filename) {
  if (typeof filename === 'string') latestFolder = path.dirname(filename);
  const folder = path.resolve(latestFolder);
  const compiler = compilers.get(folder) ?? standInFor([outsideDependencies(folder), process.cwd()]);
  compilers.set(folder, compiler);
  return compiler;
}

/** @type {(folders: string[]) => Compiler} */
function standInFor(folders) {
  const root = folders.find(seesVue27);
  if (!root) {
    throw new Error(
      `vtc-native/vite needs Vue 2.7 under @vitejs/plugin-vue2, and found none from ${folders.join(' or ')}. ` +
        'Its own plugin, `vue`, also serves Vue 2.6.',
    );
  }
  const version = vueVersionOf(undefined, root);
  if (!announced.has(version)) debug(`vite: replaced vue/compiler-sfc, for Vue ${version}`);
  announced.add(version);
  return /** @type {Compiler} */ (sfcCompilerFor(root));
}

/** @type {(given?: unknown) => Compiler} */
function createCompiler(given) {
  const { strict } = readOptions('vtc-native/vite', given);
  /** @type {(name: Name) => Compiler[Name]} */
  const forward =
    (name) =>
    (...args) => {
      const { filename, sourceMap } = /** @type {{ filename?: unknown, sourceMap?: unknown }} */ (args[0] ?? {});
      return during({ strict, sourceMap: Boolean(sourceMap) }, () => compilerOf(filename)[name](...args));
    };
  const compiler = /** @type {Compiler} */ (Object.fromEntries(FUNCTIONS.map((name) => [name, forward(name)])));
  return strict
    ? { ...compiler, parse: (...args) => withAdvice(/** @type {Descriptor} */ (compiler.parse(...args))) }
    : compiler;
}

/** @type {WeakSet<Descriptor>} `parse` gives the same object for the same text. */
const advised = new WeakSet();

/** @param {Descriptor} descriptor The rules on styles and scripts come with an inline template, if there is one. */
function withAdvice(descriptor) {
  const { template, filename: file } = descriptor;
  if ((template && !template.src) || advised.has(descriptor)) return descriptor;
  advised.add(descriptor);
  during({ strict: true, file, warn: console.warn }, () => advise(outsideDependencies(path.dirname(file))));
  return descriptor;
}

module.exports = { createCompiler };
