'use strict';

require('./lib/base/node-version');
const { generateCodeFrame } = require('./lib/compiler/code-frame');
const { parseComponent } = require('./lib/compiler/parse-component');
const { compilerSfcOf } = require('./lib/project/vue');
const { compileTemplate } = require('./lib/sfc/compile-template');
const { componentFunctionsFor } = require('./lib/sfc/component-functions');

const component = componentFunctionsFor({ loadCompilerSfc: compilerSfcOf });

// One by one, so that Node finds the names for `import`.
exports.compileScript = component.compileScript;
exports.compileStyle = component.compileStyle;
exports.compileStyleAsync = component.compileStyleAsync;
exports.compileTemplate = compileTemplate;
exports.generateCodeFrame = generateCodeFrame;
exports.parse = component.parse;
exports.parseComponent = parseComponent;
exports.rewriteDefault = component.rewriteDefault;
