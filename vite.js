'use strict';

require('./lib/base/node-version');
const { createCompiler } = require('./lib/adapters/vite/compiler');

const compiler = createCompiler();

// One assignment each, so that Node finds the names for `import * as`.
exports.compileScript = compiler.compileScript;
exports.compileStyle = compiler.compileStyle;
exports.compileStyleAsync = compiler.compileStyleAsync;
exports.compileTemplate = compiler.compileTemplate;
exports.generateCodeFrame = compiler.generateCodeFrame;
exports.parse = compiler.parse;
exports.parseComponent = compiler.parseComponent;
exports.rewriteDefault = compiler.rewriteDefault;

// Not enumerable, since the keys are those of vue/compiler-sfc.
Object.defineProperty(exports, 'withOptions', { value: createCompiler });
