'use strict';

const { nearestCompilerSfc } = require('../adapters/shared/nearest-compiler-sfc');
const { componentFunctionsFor } = require('../sfc/component-functions');

const { compileScript, parse } = componentFunctionsFor({ loadCompilerSfc: nearestCompilerSfc });

/**
 * The names that a component's scripts declare, as a build finds them. Nothing where the build would not get that
 * far: `check` reports on templates, and leaves a broken script to the tools that know the project's Babel set-up.
 * @type {(input: import('./inputs').Input, vueVersion: string | undefined) => import('../base/objects').Bag | undefined}
 */
function scriptBindings({ file, text }, vueVersion) {
  try {
    const descriptor = parse({ source: text, filename: file, sourceMap: false, compilerParseOptions: { vueVersion } });
    // Styles declare nothing, and `v-bind()` in them would load Vue's own compiler.
    return compileScript({ ...descriptor, cssVars: [] }, { id: file, sourceMap: false }).bindings;
  } catch {
    return undefined;
  }
}

module.exports = { scriptBindings };
