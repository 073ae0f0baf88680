'use strict';

require('./lib/base/node-version');
const { generateCodeFrame } = require('./lib/compiler/code-frame');
const { parseComponent } = require('./lib/compiler/parse-component');
const { compileComponent } = require('./lib/component/compile-component');
const { compilerSfcOf } = require('./lib/project/vue');
const { compileTemplate } = require('./lib/sfc/compile-template');
const { componentFunctionsFor } = require('./lib/sfc/component-functions');

/** @typedef {typeof import('./sfc')} Declared */

const component = componentFunctionsFor({ loadCompilerSfc: compilerSfcOf });

// One by one, so that Node finds the names for `import`.
exports.compileComponent = /** @satisfies {Declared['compileComponent']} */ (compileComponent);
exports.compileScript = /** @satisfies {Declared['compileScript']} */ (component.compileScript);
exports.compileStyle = /** @satisfies {Declared['compileStyle']} */ (component.compileStyle);
exports.compileStyleAsync = /** @satisfies {Declared['compileStyleAsync']} */ (component.compileStyleAsync);
exports.compileTemplate = /** @satisfies {Declared['compileTemplate']} */ (compileTemplate);
exports.generateCodeFrame = /** @satisfies {Declared['generateCodeFrame']} */ (generateCodeFrame);
exports.parse = /** @satisfies {Declared['parse']} */ (component.parse);
exports.parseComponent = /** @satisfies {Declared['parseComponent']} */ (parseComponent);
exports.rewriteDefault = /** @satisfies {Declared['rewriteDefault']} */ (component.rewriteDefault);
