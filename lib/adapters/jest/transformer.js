'use strict';

// vue-jest picks its compilers as it loads, and its options cannot carry a function to a worker.
// So each process loads its own copy, which is given ours.

const path = require('path');
const { debug } = require('../../base/debug');
const { own } = require('../../base/objects');
const { COMPONENT_UTILS, packageOf, resolveFrom } = require('../../project/packages');
const { seesVue27, vueVersionOf } = require('../../project/vue');
const { during } = require('../shared/job');
const { cacheKey, digest, readOptions } = require('../shared/options');
const { sfcCompilerFor, templateCompilerFor } = require('../shared/stand-ins');
const { requirePrivateCopy, withSubstitutes } = require('../shared/substitute');
const { withInlineMap } = require('./inline-map');
const { standInsForVersion3, utilsWithScriptSetup } = require('./old-transformers');

/** @typedef {import('../../base/objects').Bag} Bag */
/** @typedef {import('../../project/packages').Package} Package */

/** @type {(rootDir: string, vueJest: Package) => Bag} By the name of the package. */
const standInsFor = (rootDir, vueJest) => ({
  'vue-template-compiler': templateCompilerFor(rootDir),
  'vue/compiler-sfc': sfcCompilerFor(rootDir),
  [COMPONENT_UTILS]: utilsWithScriptSetup(rootDir, vueJest),
});

/** @type {(rootDir: string, isBeforeJest27: boolean) => string} */
function findVueJest(rootDir, isBeforeJest27) {
  const names = isBeforeJest27 ? ['vue-jest'] : ['@vue/vue2-jest', 'vue-jest'];
  const projects = [rootDir, process.cwd()];
  // Vue CLI brings it along, and a strict package manager keeps it there.
  const preset = resolveFrom('@vue/cli-plugin-unit-jest/package.json', projects);
  const folders = preset ? [...projects, path.dirname(preset)] : projects;
  const file = names.map((name) => resolveFrom(name, folders)).find(Boolean);
  if (!file) throw new Error(`vtc-native/jest needs ${names.join(' or ')}, which is not installed for ${rootDir}.`);
  return file;
}

/** @type {(rootDir: string, isBeforeJest27: boolean) => Bag} */
function loadVueJest(rootDir, isBeforeJest27) {
  const file = findVueJest(rootDir, isBeforeJest27);
  const found = /** @type {Package} */ (packageOf(file));
  const standIns = (found.version.startsWith('3.') ? standInsForVersion3 : standInsFor)(rootDir, found);
  const replaced = new Set();
  const substituteFor = (/** @type {string} */ request) => {
    // This is how it learns to use component-compiler-utils.
    if (request === 'vue/compiler-sfc' && !seesVue27(rootDir)) throw new Error('Vue 2.6 has no vue/compiler-sfc.');
    return own(standIns, request) && replaced.add(request) && standIns[request];
  };
  const directory = path.dirname(file);
  const vueJest = withSubstitutes(directory, substituteFor, () => requirePrivateCopy(directory, file));
  if (!replaced.has('vue-template-compiler')) {
    throw new Error(
      `vtc-native/jest cannot work with ${file}: it loads no Vue 2 template compiler. ` +
        'Use vue-jest 3 or 4, or @vue/vue2-jest 27 to 29.',
    );
  }
  debug(`jest: replaced ${[...replaced].join(', ')} in ${found.name}, for Vue ${vueVersionOf(undefined, rootDir)}`);
  return vueJest;
}

/** @type {Map<string, Bag>} One run may have several projects, each with its own Vue. */
const projects = new Map();

/**
 * From Jest 27, a transformer gets one object after the file's name. Before, `process` gets the configuration and then
 * options, and `getCacheKey` gets the configuration as text and then options, which have the root.
 * @param {any[]} rest The arguments after the file's name.
 */
function readCall([first, second]) {
  const isBeforeJest27 = !first?.config;
  const { configString, instrument } = isBeforeJest27 ? { configString: first, ...second } : first;
  const rootDir = first?.config?.rootDir ?? first?.rootDir ?? second?.rootDir;
  if (!rootDir) throw new Error('vtc-native/jest needs Jest 24 or later.');
  const vueJest = projects.get(rootDir) ?? loadVueJest(rootDir, isBeforeJest27);
  projects.set(rootDir, vueJest);
  return { vueJest, rootDir, configString, instrument };
}

/** @param {string} message */
function fail(message) {
  // Jest would show a frame of this file.
  throw Object.assign(new Error(message), { stack: message });
}

/** @param {unknown} [given] The second item of the entry in Jest's `transform`. */
function createTransformer(given) {
  const options = readOptions('vtc-native/jest', given);
  // vue-jest drops tips.
  const warn = options.strict ? (/** @type {string} */ message) => console.warn(message) : undefined;
  return {
    /** @type {(source: string, file: string, ...rest: any[]) => Bag} */
    process(source, file, ...rest) {
      const { vueJest, instrument } = readCall(rest);
      const result = during({ ...options, file, fail, warn }, () => vueJest.process(source, file, ...rest));
      if (!options.sourceMap || typeof result.map !== 'string') return result;
      // Istanbul ignores a map that is a string, and then reports the lines of the generated code. Jest instruments
      // the code with Babel, whose map replaces this one in stack traces.
      const map = JSON.parse(result.map);
      return { code: instrument ? withInlineMap(result.code, map) : result.code, map };
    },

    /** @type {(source: string, file: string, ...rest: any[]) => string} */
    getCacheKey(source, file, ...rest) {
      const { vueJest, rootDir, configString, instrument } = readCall(rest);
      // vue-jest 3 leaves its key to Jest.
      const theirs = vueJest.getCacheKey?.(source, file, ...rest) ?? [source, file, configString, instrument].join();
      return digest([theirs, cacheKey(options, rootDir, file)]);
    },
  };
}

module.exports = { createTransformer };
