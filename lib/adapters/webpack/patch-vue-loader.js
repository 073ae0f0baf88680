'use strict';

// Gives vue-loader our compilers. Loader options, and so module requests and hashes, stay as they are.

const path = require('path');
const { debug } = require('../../base/debug');
const { COMPONENT_UTILS, resolveFrom } = require('../../project/packages');
const { seesVue27, vueVersionOf } = require('../../project/vue');
const { sfcCompilerFor } = require('../shared/stand-ins');
const { componentUtilsFor, templateCompilerFor } = require('./old-stand-ins');
const { chooseScriptForTemplate, withCurrentScripts } = require('./scripts');
const { requirePrivateCopy, withSubstitutes } = require('./substitute');

/** @typedef {import('./tool-types').Loader} Loader */
/** @typedef {import('../../project/packages').Package} Package */
/** @typedef {(file: string, stock: Loader) => Loader} LoaderPicker Given one of its loaders, the one to run. */

/** @type {(vueLoader: Package, problem: string) => Error} */
const unsupported = ({ version, directory }, problem) =>
  new Error(
    `vtc-native/webpack cannot work with vue-loader ${version} in ${directory}: ${problem}. ` +
      'Install vue-loader 15.10 or 15.11, or remove the plugin and set the loader option ' +
      '"compiler" to require("vtc-native").',
  );

/** @type {(vueLoader: Package, name: string, functions: string[]) => string} */
function privateFile(vueLoader, name, functions) {
  const file = resolveFrom(path.join(vueLoader.directory, name), [vueLoader.directory]);
  if (!file) throw unsupported(vueLoader, `it has no ${name}`);
  const missing = functions.find((it) => typeof require(file)[it] !== 'function');
  if (missing) throw unsupported(vueLoader, `${name} has no ${missing}`);
  return file;
}

/**
 * From 15.10, `resolveCompiler` in the private `lib/compiler.js` returns one object for the life of the process.
 * @type {(vueLoader: Package, context: string, substituteFor: (request: string) => unknown) => object}
 */
function sharedCompilers(vueLoader, context, substituteFor) {
  const { resolveCompiler } = require(privateFile(vueLoader, 'lib/compiler.js', ['resolveCompiler']));

  // The first call would load Vue's compilers only for them to be replaced.
  const shared = withSubstitutes(vueLoader.directory, substituteFor, () => resolveCompiler(context));
  if (['parse', 'compileTemplate'].some((name) => typeof shared?.compiler?.[name] !== 'function')) {
    throw unsupported(vueLoader, 'resolveCompiler does not return a compiler');
  }
  if (shared !== resolveCompiler(context) || Object.isFrozen(shared)) {
    throw unsupported(vueLoader, 'what resolveCompiler returns cannot be replaced');
  }
  return shared;
}

/** @type {(vueLoader: Package, context: string) => { replaced: string, pick: LoaderPicker }} */
function replaceShared(vueLoader, context) {
  const templateCompiler = seesVue27(context) ? undefined : templateCompilerFor(context);
  const compiler = templateCompiler
    ? componentUtilsFor(context, vueLoader)
    : withCurrentScripts(sfcCompilerFor(context));
  const replaced = templateCompiler ? 'vue-template-compiler' : 'vue/compiler-sfc';
  const upstream = resolveFrom(replaced, [context]);
  if (!upstream) {
    throw new Error(
      `On Vue ${vueVersionOf(undefined, context)}, vue-loader needs the name "${replaced}" to resolve from ` +
        `${context}. Keep that package installed, or install vtc-native under that name as well.`,
    );
  }
  const substituteFor = (/** @type {string} */ request) => request === upstream && (templateCompiler ?? compiler);
  Object.assign(sharedCompilers(vueLoader, context, substituteFor), { compiler, templateCompiler });
  const descriptors = require(privateFile(vueLoader, 'lib/descriptorCache.js', ['getDescriptor', 'setDescriptor']));
  /** @type {(stock: Loader) => Loader} */
  const withItsScript = (stock) =>
    function (...args) {
      chooseScriptForTemplate(descriptors, this);
      return stock.apply(this, args);
    };
  return { replaced, pick: (file, stock) => (file.endsWith('templateLoader.js') ? withItsScript(stock) : stock) };
}

/**
 * Before 15.10, each loader requires its compilers, some as it loads and some as it runs. So a second copy runs.
 * @type {(vueLoader: Package, context: string) => { replaced: string, pick: LoaderPicker }}
 */
function replaceRequired(vueLoader, context) {
  const directory = path.join(vueLoader.directory, 'lib');
  /** @type {Map<string, object>} */
  const standIns = new Map();
  standIns.set('vue-template-compiler', templateCompilerFor(context));
  standIns.set(COMPONENT_UTILS, componentUtilsFor(context, vueLoader));
  const substituteFor = (/** @type {string} */ request) => standIns.get(request);
  /** @type {Map<string, Loader>} */
  const copies = new Map();
  /** @type {LoaderPicker} */
  const pick = (file) =>
    function (...args) {
      return withSubstitutes(directory, substituteFor, () => {
        const copy = copies.get(file) ?? requirePrivateCopy(directory, file);
        copies.set(file, copy);
        return copy.apply(this, args);
      });
    };
  return { replaced: 'vue-template-compiler', pick };
}

/** @type {Map<string, LoaderPicker>} By folder. A client build and a server build share one vue-loader. */
const patched = new Map();

/** @type {(vueLoader: Package, context: string) => LoaderPicker} */
function patchVueLoader(vueLoader, context) {
  const known = patched.get(vueLoader.directory);
  if (known) return known;
  const [major, minor] = vueLoader.version.split('.').map(Number);
  if (major !== 15) throw unsupported(vueLoader, 'only version 15 is for Vue 2');
  const { replaced, pick } = (minor < 10 ? replaceRequired : replaceShared)(vueLoader, context);
  debug(
    `webpack: replaced ${replaced} in vue-loader ${vueLoader.version}, for Vue ${vueVersionOf(undefined, context)}`,
  );
  patched.set(vueLoader.directory, pick);
  return pick;
}

module.exports = { patchVueLoader };
