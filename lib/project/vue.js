'use strict';

// Says which Vue a file belongs to. A monorepo may have several, so the working directory is not enough.

const fs = require('fs');
const path = require('path');
const { COMPONENT_UTILS, findPackage } = require('./packages');
const { LATEST, isSupported, oldest } = require('./releases');

/** @typedef {import('./packages').Package} Package */

const PACKAGE_ROOT = path.join(__dirname, '../..');

/** @type {Map<string, Package | undefined>} */
const vueByFolder = new Map();

/**
 * The Vue 2 that resolves from a folder. Resolving is slow, and gives what it does in the parent unless a package or
 * its dependencies start here.
 * @type {(folder: string) => Package | undefined}
 */
function vueIn(folder) {
  if (!vueByFolder.has(folder)) {
    const parent = path.dirname(folder);
    const has = (/** @type {string} */ name) => fs.existsSync(path.join(folder, name));
    const vue =
      parent === folder || has('package.json') || has('node_modules') ? findPackage('vue', folder) : vueIn(parent);
    vueByFolder.set(folder, vue && parseInt(vue.version, 10) <= 2 ? vue : undefined);
  }
  return vueByFolder.get(folder);
}

/** Whether a folder sees Vue 2.7, and so the `vue/compiler-sfc` that this package stands in for. */
const seesVue27 = (/** @type {string} */ folder) => Boolean(vueIn(folder)?.version.startsWith('2.7.'));

/** A dependency's component runs on the app's Vue, whichever copy that dependency brought along. */
const outsideDependencies = (/** @type {string} */ folder) =>
  path.resolve(path.resolve(folder).split(/(?<=[\\/])node_modules(?:[\\/]|$)/)[0]);

/** The version of the Vue that runs the components in a folder, if one is installed. */
const versionInstalledFor = (/** @type {string} */ folder) => vueIn(outsideDependencies(folder))?.version;

const fallbackVersion = () => vueIn(__dirname)?.version ?? LATEST;

/** The file that first required this package. */
function requirer() {
  const isOurs = (/** @type {string} */ file) =>
    file.startsWith(path.join(PACKAGE_ROOT, 'lib', path.sep)) || path.dirname(file) === PACKAGE_ROOT;
  let ancestor = require.cache?.[__filename]?.parent;
  while (ancestor?.filename && isOurs(ancestor.filename)) ancestor = ancestor.parent;
  return ancestor?.filename;
}

/** @param {string} cwd */
function versionOfProcess(cwd) {
  // An ES module is nobody's parent, and is not `require.main`.
  const scripts = [require.main?.filename ?? process.argv[1], requirer()];
  const versions = scripts.map((file) => file && vueIn(path.dirname(path.resolve(file)))?.version);
  // A tool's own ancient copy must not stop a project that has a good one.
  return oldest([vueIn(cwd)?.version, ...versions.filter(isSupported)]) ?? fallbackVersion();
}

/** The answers for one working directory, by a file's folder as it was written. Every compilation asks. */
let known = { cwd: '', ofProcess: '', byFolder: /** @type {Map<string, string | undefined>} */ (new Map()) };

/**
 * The version to compile a file for. Where several may run it, that is the oldest, whose code runs on them all.
 * @param {unknown} [filename] A bare name tells nothing.
 * @param {string} [root] The project's folder, if a tool has named one.
 * @returns {string}
 */
function vueVersionOf(filename, root) {
  const cwd = process.cwd();
  if (cwd !== known.cwd) known = { cwd, ofProcess: '', byFolder: new Map() };
  const folder = typeof filename === 'string' ? path.dirname(filename) : '.';
  if (folder !== '.' && !known.byFolder.has(folder)) {
    known.byFolder.set(folder, versionInstalledFor(folder));
  }
  const ofFile = known.byFolder.get(folder);
  if (root) return /** @type {string} */ (oldest([ofFile, vueIn(root)?.version ?? fallbackVersion()]));
  return ofFile ?? (known.ofProcess || (known.ofProcess = versionOfProcess(cwd)));
}

/**
 * Vue 2.7's own compiler-sfc for a file. Vue 3 has one too, and either of its names may be mapped to this package.
 * @type {(filename?: string, root?: string) => Omit<typeof import('../../sfc'), 'compileComponent'> | undefined}
 */
function compilerSfcOf(filename, root) {
  for (const folder of [root, filename && path.dirname(path.resolve(filename)), process.cwd(), __dirname]) {
    const found = folder && findPackage('@vue/compiler-sfc', vueIn(folder)?.directory ?? folder);
    if (found && found.name === '@vue/compiler-sfc' && found.version.startsWith('2.7.'))
      return require(found.directory);
  }
  return undefined;
}

/**
 * The real @vue/component-compiler-utils for a file, which does for Vue 2.6 what compiler-sfc does for 2.7.
 * @type {(filename?: string) => typeof import('../../types/component-utils') | undefined}
 */
function componentUtilsOf(filename) {
  for (const folder of [path.resolve(path.dirname(filename ?? '')), process.cwd()]) {
    const found = findPackage(COMPONENT_UTILS, findPackage('vue-loader', folder)?.directory ?? folder);
    if (found?.name === COMPONENT_UTILS) return require(found.directory);
  }
  return undefined;
}

module.exports = { compilerSfcOf, componentUtilsOf, outsideDependencies, seesVue27, versionInstalledFor, vueVersionOf };
