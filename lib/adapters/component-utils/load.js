'use strict';

// What the package exports when it is installed as @vue/component-compiler-utils. It loads none of it until asked.

/** @typedef {typeof import('../../../types/component-utils')} Declared */

module.exports = /** @satisfies {Declared} */ ({
  parse: (options) =>
    /** @type {ReturnType<Declared['parse']>} */ (require('../shared/parse-as-utils').parseAsUtils(options)),
  compileTemplate: (options) => require('./template').compileWithBuble(options),
  compileStyle: (options) => require('./style').compileStyle(options),
  compileStyleAsync: (options) => require('./style').compileStyleAsync(options),
});
