'use strict';

require('./lib/base/node-version');
const utils = require('./lib/adapters/component-utils/load');
const { generateCodeFrame } = require('./lib/compiler/code-frame');
const { compile, ssrCompile } = require('./lib/compiler/compile');
const { toFunctions } = require('./lib/compiler/functions');
const { parseComponent } = require('./lib/compiler/parse-component');

// One assignment each, so that Node finds the names for `import { ... }`.
exports.compile = compile;
exports.compileToFunctions = toFunctions('client');
exports.generateCodeFrame = generateCodeFrame;
exports.parseComponent = parseComponent;
exports.ssrCompile = ssrCompile;
exports.ssrCompileToFunctions = toFunctions('server');

// For when the package is installed as @vue/component-compiler-utils. They are not enumerable, as upstream lacks them.
Object.defineProperty(exports, 'parse', { value: utils.parse, writable: true });
Object.defineProperty(exports, 'compileTemplate', { value: utils.compileTemplate, writable: true });
Object.defineProperty(exports, 'compileStyle', { value: utils.compileStyle, writable: true });
Object.defineProperty(exports, 'compileStyleAsync', { value: utils.compileStyleAsync, writable: true });
