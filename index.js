'use strict';

const { generateCodeFrame } = require('./lib/code-frame');
const { compile, ssrCompile } = require('./lib/compile');
const { toFunctions } = require('./lib/functions');
const { parseComponent } = require('./lib/parse-component');

// One assignment each, so that Node finds the names for `import { ... }`.
exports.compile = compile;
exports.compileToFunctions = toFunctions('client');
exports.generateCodeFrame = generateCodeFrame;
exports.parseComponent = parseComponent;
exports.ssrCompile = ssrCompile;
exports.ssrCompileToFunctions = toFunctions('server');
