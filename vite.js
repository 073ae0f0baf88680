'use strict';

require('./lib/base/node-version');

// A project uses either the plugin or the compiler, so each is loaded when it is first called.

/** @type {(options?: unknown) => import('./lib/adapters/vite/types').Plugin} */
const vue = (options) => require('./lib/adapters/vite/plugin').createPlugin(options);

/** @param {unknown} [options] */
const withOptions = (options) => require('./lib/adapters/vite/compiler').createCompiler(options);

/** @type {ReturnType<typeof withOptions> | undefined} */
let compiler;

/** @type {(name: import('./lib/adapters/vite/compiler').Name) => (...args: unknown[]) => unknown} */
const lazily =
  (name) =>
  (...args) =>
    (compiler || (compiler = withOptions()))[name](...args);

// One assignment each, so that Node finds the names for `import * as`.
exports.compileScript = lazily('compileScript');
exports.compileStyle = lazily('compileStyle');
exports.compileStyleAsync = lazily('compileStyleAsync');
exports.compileTemplate = lazily('compileTemplate');
exports.generateCodeFrame = lazily('generateCodeFrame');
exports.parse = lazily('parse');
exports.parseComponent = lazily('parseComponent');
exports.rewriteDefault = lazily('rewriteDefault');

// Not enumerable, since the keys are those of vue/compiler-sfc.
Object.defineProperty(exports, 'vue', { value: vue });
Object.defineProperty(exports, 'parseVueRequest', { value: require('./lib/adapters/vite/requests').parseVueRequest });
Object.defineProperty(exports, 'withOptions', { value: withOptions });
