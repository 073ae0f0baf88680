'use strict';

// The way into a process that runs webpack's loaders, be it webpack, Rspack or a worker of thread-loader.
// Loaders are wrapped where Node loads them. One added to the rules would change module requests, and so hashes.

const { packageOf } = require('../../project/packages');
const { readOptions } = require('../shared/options');
const { watchForProblems, wrapCacheLoader } = require('./caches');
const { keepingMapTrue, watchLaterLoaders } = require('./later-loaders');
const { mendRuleCompiler } = require('./rule-compiler');
const { patchModules } = require('./substitute');
const { wrapThreadLoader } = require('./threads');

/** @typedef {import('./tool-types').Loader} Loader */
/** @typedef {import('./tool-types').LoaderContext} LoaderContext */

/** One set for the process, as vue-loader has one compiler. */
let options = readOptions('vtc-native/register');

/** webpack prints an error's stack if it has one, and this one would only show our files. */
const problem = (/** @type {string} */ message) => Object.assign(new Error(message), { stack: '' });

/**
 * On Vue 2.7, render code takes the rules for `.js` files. A project may have only ts-loader, and so no such rule.
 * @param {LoaderContext} context
 */
const goesStraightToWebpack4 = ({ getOptions, loaders, loaderIndex }) =>
  !getOptions && loaders.slice(0, loaderIndex).every((it) => /(cache|thread)-loader/.test(it.path));

/** @type {(context: LoaderContext, root: string) => import('../shared/job').Job} */
const jobFor = (context, root) => ({
  file: context.resourcePath,
  root,
  strict: options.strict,
  asksForAdvice: true,
  sourceMap: options.sourceMap && context.sourceMap,
  lowerSyntax: goesStraightToWebpack4(context),
  fail: (message) => context.emitError(problem(message)),
  warn: (message) => context.emitWarning(problem(message)),
  depend(files, missing = []) {
    for (const file of files) context.addDependency(file);
    for (const file of missing) (context.addMissingDependency ?? context.addDependency).call(context, file);
  },
});

/** @param {NodeJS.Module} module The loader that splits components, or one that compiles templates or styles. */
function wrapVueLoader(module) {
  const vueLoader = packageOf(module.filename);
  if (vueLoader?.name !== 'vue-loader' || !vueLoader.version.startsWith('15.')) return;
  // Only now, since a preloading process may never run vue-loader.
  const [{ advise, during }, { patchVueLoader }] = [require('../shared/job'), require('./patch-vue-loader')];
  const stock = module.exports;
  /** @type {Loader} */
  const loader = function (...args) {
    const root = this.rootContext ?? process.cwd();
    const run = patchVueLoader(vueLoader, root)(module.filename, stock);
    const job = jobFor(this, root);
    watchForProblems(this);
    const code = during(job, () => {
      const code = run.apply(this, args);
      // Each block is a request of its own, but the whole component has exactly one.
      if (job.strict && !new URLSearchParams(this.resourceQuery).has('type')) advise(root);
      return code;
    });
    if (!job.map || !code) return code;
    watchLaterLoaders(this);
    return this.callback(null, code, job.map);
  };
  module.exports = Object.assign(loader, stock);
}

/** @param {NodeJS.Module} module */
function wrapVuetifyLoader(module) {
  module.exports = Object.assign(keepingMapTrue(module.exports), module.exports);
}

let isRegistered = false;

/** @param {import('../shared/options').AdapterOptions} [chosen] */
function register(chosen = options) {
  options = chosen;
  if (isRegistered) return;
  isRegistered = true;
  patchModules([
    [/vue-loader[^\\/]*[\\/]lib[\\/](index|loaders[\\/](template|stylePost)Loader)\.js$/, wrapVueLoader],
    [/vue-loader[^\\/]*[\\/]lib[\\/]plugin-webpack5\.js$/, mendRuleCompiler],
    [/[\\/]vuetify-loader[\\/]lib[\\/]loader\.js$/, wrapVuetifyLoader],
    [/[\\/]thread-loader[\\/]dist[\\/]index\.js$/, ({ exports }) => wrapThreadLoader(exports, () => options)],
    [/[\\/]cache-loader[\\/]dist[\\/]index\.js$/, ({ exports }) => wrapCacheLoader(exports, () => options)],
  ]);
}

module.exports = { register };
