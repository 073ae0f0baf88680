'use strict';

require('./lib/base/node-version');
const utils = require('./lib/adapters/component-utils/load');
const { generateCodeFrame } = require('./lib/compiler/code-frame');
const { compile, ssrCompile } = require('./lib/compiler/compile');
const { toFunctions } = require('./lib/compiler/functions');
const { parseComponent } = require('./lib/compiler/parse-component');

/** @typedef {typeof import('./index')} Declared */

// One assignment each, so that Node finds the names for `import { ... }`.
// The casts are for what vue-template-compiler declares loosely: the shape of a message, and `null` for a missing block.
exports.compile = /** @type {Declared['compile']} */ (compile);
exports.compileToFunctions = /** @satisfies {Declared['compileToFunctions']} */ (toFunctions('client'));
exports.generateCodeFrame = /** @satisfies {Declared['generateCodeFrame']} */ (generateCodeFrame);
exports.parseComponent = /** @type {Declared['parseComponent']} */ (parseComponent);
exports.ssrCompile = /** @type {Declared['ssrCompile']} */ (ssrCompile);
exports.ssrCompileToFunctions = /** @satisfies {Declared['ssrCompileToFunctions']} */ (toFunctions('server'));

// For when the package is installed as @vue/component-compiler-utils.
exports.compileStyle = utils.compileStyle;
exports.compileStyleAsync = utils.compileStyleAsync;
exports.compileTemplate = utils.compileTemplate;
exports.parse = utils.parse;
