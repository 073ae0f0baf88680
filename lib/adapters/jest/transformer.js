'use strict';

// vue-jest picks its compilers as it loads, and its options cannot carry a function to a worker.
// So each process loads its own copy, which is given ours.

const path = require('path');
const { debug } = require('../../base/debug');
const { COMPONENT_UTILS, packageOf, requireAs, resolveFrom } = require('../../project/packages');
const { seesVue27, vueVersionOf } = require('../../project/vue');
const { explain, findGarbled, forBuble } = require('../shared/buble');
const { compileInFile, during, noteParsed } = require('../shared/job');
const { cacheKey, digest, readOptions } = require('../shared/options');
const { componentUtilsFor, sfcCompilerFor, templateCompilerFor } = require('../shared/stand-ins');
const { requirePrivateCopy, withSubstitutes } = require('../shared/substitute');

/** @typedef {import('../../base/objects').Bag} Bag */
/** @typedef {import('../../project/packages').Package} Package */
/** @typedef {Map<string, () => unknown>} Substitutes */

const BUBLE = 'vue-template-es2015-compiler';

/**
 * vue-jest 3 has no `compileTemplate`: it calls the compiler, and then buble.
 * @type {(vueJest: Package, rootDir: string) => Substitutes}
 */
function substitutesForVersion3(vueJest, rootDir) {
  const standIn = templateCompilerFor(rootDir);
  let html = '';
  /** @param {(options: Bag) => Bag} run */
  const inFile = (run) =>
    compileInFile({ source: html }, rootDir, (options) =>
      Object.assign(run(forBuble(options.compilerOptions)), { source: html }),
    );
  const compiler = {
    parseComponent: (/** @type {string} */ source, /** @type {Bag} */ options) =>
      noteParsed(source, undefined, standIn.parseComponent(source, options)),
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
  return new Map([
    ['vue-template-compiler', () => /** @type {unknown} */ (compiler)],
    [BUBLE, () => transpile],
  ]);
}

/** @type {(vueJest: Package, rootDir: string) => Substitutes} */
function substitutesFor(vueJest, rootDir) {
  if (vueJest.version.startsWith('3.')) return substitutesForVersion3(vueJest, rootDir);
  const giveCompilerSfc = () => {
    // This is how it learns to use component-compiler-utils.
    if (!seesVue27(rootDir)) throw new Error('Vue 2.6 has no vue/compiler-sfc.');
    return sfcCompilerFor(rootDir);
  };
  return new Map([
    ['vue-template-compiler', () => templateCompilerFor(rootDir)],
    ['vue/compiler-sfc', giveCompilerSfc],
    [COMPONENT_UTILS, () => componentUtilsFor(rootDir, vueJest)],
  ]);
}

/** @type {(rootDir: string, isBeforeJest27: boolean) => string} */
function findVueJest(rootDir, isBeforeJest27) {
  const name = isBeforeJest27 ? 'vue-jest' : '@vue/vue2-jest';
  const projects = [rootDir, process.cwd()];
  // Vue CLI brings it along, and a strict package manager keeps it there.
  const preset = resolveFrom('@vue/cli-plugin-unit-jest/package.json', projects);
  const file = resolveFrom(name, preset ? [...projects, path.dirname(preset)] : projects);
  if (!file) throw new Error(`vtc-native/jest needs ${name}, which is not installed for ${rootDir}.`);
  return file;
}

/** @type {(rootDir: string, isBeforeJest27: boolean) => { vueJest: Bag, rootDir: string }} */
function loadVueJest(rootDir, isBeforeJest27) {
  const file = findVueJest(rootDir, isBeforeJest27);
  const found = /** @type {Package} */ (packageOf(file));

  /** @type {Set<string>} */
  const replaced = new Set();
  /** @type {Substitutes} */
  const substitutes = new Map();
  for (const [name, give] of substitutesFor(found, rootDir)) {
    substitutes.set(name, () => {
      const standIn = give();
      replaced.add(name);
      return standIn;
    });
  }
  const directory = path.dirname(file);
  const vueJest = withSubstitutes(directory, substitutes, () => requirePrivateCopy(directory, file));
  if (!replaced.has('vue-template-compiler')) {
    throw new Error(
      `vtc-native/jest cannot work with ${file}: it loads no Vue 2 template compiler. ` +
        'Use vue-jest 3 or 4, or @vue/vue2-jest 27 to 29.',
    );
  }
  debug(`jest: replaced ${[...replaced].join(', ')} in ${found.name}, for Vue ${vueVersionOf(undefined, rootDir)}`);
  return { vueJest, rootDir };
}

/** @type {Map<string, ReturnType<typeof loadVueJest>>} One run may have several projects, each with its own Vue. */
const projects = new Map();

/**
 * From Jest 27, the project's configuration is a field of the last argument. Before, `process` gets it as the third
 * argument, and `getCacheKey` gets the root among the options.
 * @param {any[]} rest A transformer's arguments after the file's name.
 */
function projectOf(rest) {
  const isBeforeJest27 = !rest[0]?.config;
  const rootDir = rest[0]?.config?.rootDir ?? rest[0]?.rootDir ?? rest[1]?.rootDir;
  if (!rootDir) throw new Error('vtc-native/jest needs Jest 24 or later.');
  const project = projects.get(rootDir) ?? loadVueJest(rootDir, isBeforeJest27);
  projects.set(rootDir, project);
  return project;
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
      const { vueJest } = projectOf(rest);
      const result = during({ ...options, file, fail, warn }, () => vueJest.process(source, file, ...rest));
      // Istanbul ignores a map that is a string, and then reports the lines of the generated code.
      return options.sourceMap && typeof result.map === 'string' ? { ...result, map: JSON.parse(result.map) } : result;
    },

    /** @type {(source: string, file: string, ...rest: any[]) => string} */
    getCacheKey(source, file, ...rest) {
      const { vueJest, rootDir } = projectOf(rest);
      // vue-jest 3 leaves its key to Jest.
      const theirs = vueJest.getCacheKey?.(source, file, ...rest) ?? [source, file, rest[0], rest[1].instrument].join();
      return digest([theirs, cacheKey(options, rootDir, file)]);
    },
  };
}

module.exports = { createTransformer };
