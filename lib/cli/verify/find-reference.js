'use strict';

// The only place where the product loads Vue's own template compiler.

const path = require('path');
const { compile } = require('../../compiler/compile');
const { COMPONENT_UTILS, packageOf, resolveFrom } = require('../../project/packages');
const { seesVue27, versionInstalledFor, vueVersionOf } = require('../../project/vue');
const { compileTemplate } = require('../../sfc/compile-template');

/** @typedef {Omit<typeof import('../../../index'), 'parse'> & typeof import('../../../sfc')} Functions A compiler has some of them. */
/** @typedef {{ vueVersion: string, compiler: Partial<Functions> }} Compiler */
/** @typedef {Compiler & { name: string, note?: string, componentCompiler?: Compiler }} Reference The last has `parse`. */

const VUE_PACKAGES = ['vue-template-compiler', 'vue', '@vue/compiler-sfc'];

const resolve = (/** @type {string} */ request) => resolveFrom(request, [process.cwd()]);

/**
 * Nothing if the file turns out to be vtc-native.
 * @type {(request: string, file: string) => Reference | undefined}
 */
function load(request, file) {
  const { directory = '', name = '', version = '' } = packageOf(file) ?? {};
  if (name === 'vtc-native') return undefined;
  // Its index throws if it sees another Vue.
  const compiler = require(name === 'vue-template-compiler' ? path.join(directory, 'build.js') : file);
  if (compiler.compile === compile || compiler.compileTemplate === compileTemplate) return undefined;
  if (!(compiler.parseComponent || compiler.parse) || !(compiler.compile || compiler.compileTemplate)) {
    throw new Error(
      `${request} is not a Vue 2 compiler: it needs parseComponent or parse, and compile or compileTemplate.`,
    );
  }
  const reference = VUE_PACKAGES.includes(name)
    ? { name: `${request} ${version}`, vueVersion: version, compiler }
    : { name: request, vueVersion: vueVersionOf(undefined, process.cwd()), compiler };
  return { ...reference, componentCompiler: compiler.parse && reference };
}

/**
 * What has `parse` in a project that uses vue-template-compiler, if anything does.
 * @type {(templateCompiler: Compiler) => Compiler | undefined}
 */
function findComponentCompiler({ vueVersion, compiler }) {
  const compilerSfc = seesVue27(process.cwd()) && resolve('vue/compiler-sfc');
  if (compilerSfc) return load('vue/compiler-sfc', compilerSfc);
  const vueLoader = resolve('vue-loader');
  const utils = resolveFrom(COMPONENT_UTILS, [...(vueLoader ? [path.dirname(vueLoader)] : []), process.cwd()]);
  if (!utils || !vueVersion.startsWith('2.6.') || packageOf(utils)?.name === 'vtc-native') return undefined;
  const { parse, compileStyle } = require(utils);
  const parseWithCompiler = (/** @type {object} */ options) => parse({ ...options, compiler });
  return { vueVersion, compiler: { parse: parseWithCompiler, compileStyle } };
}

/** @param {string} request */
const isOurs = (request) => `${request} is vtc-native itself under another name`;

/** @param {string} request */
function namedReference(request) {
  const file = resolve(request) ?? resolve(path.resolve(request));
  if (!file) throw new Error(`Cannot find the compiler "${request}" from ${process.cwd()}.`);
  const reference = load(request, file);
  if (!reference) throw new Error(`${isOurs(request)}, so comparing with it would prove nothing.`);
  return reference;
}

/** @returns {Reference} */
function projectReference() {
  const file = resolve('vue-template-compiler');
  const standalone = file && load('vue-template-compiler', file);
  if (standalone && seesVue27(process.cwd()) && standalone.vueVersion !== versionInstalledFor(process.cwd())) {
    return { ...namedReference('vue/compiler-sfc'), note: `${standalone.name} is for another version of Vue` };
  }
  if (standalone) return { ...standalone, componentCompiler: findComponentCompiler(standalone) };

  const note = file && isOurs('vue-template-compiler');
  if (seesVue27(process.cwd())) return { ...namedReference('vue/compiler-sfc'), note };
  throw new Error(
    note
      ? `${note}, so comparing with it would prove nothing. Run verify before adding the alias, or install ` +
        'the original under another name and pass that name to --compiler.'
      : `Found neither vue-template-compiler nor Vue 2.7 from ${process.cwd()}. ` +
        'Run verify in a project whose dependencies are installed, or pass --compiler.',
  );
}

/** @type {(request?: string) => Reference} */
const findReference = (request) => (request === undefined ? projectReference() : namedReference(request));

module.exports = { findReference };
