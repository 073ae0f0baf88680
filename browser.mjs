// The browser build for bundlers, whose `module` condition has to lead to an ES module.

import compiler from './browser.js';

export default compiler;
export const { compile, compileToFunctions, generateCodeFrame, parseComponent, ssrCompile, ssrCompileToFunctions } =
  compiler;
export const { compileStyle, compileStyleAsync, compileTemplate, parse } = compiler;
