'use strict';

// What the package exports when it is installed as @vue/component-compiler-utils. It loads none of it until asked.

/** @typedef {(options: any) => any} Call */

/** @type {Record<string, Call>} */
module.exports = {
  parse: (options) => require('../shared/parse-as-utils').parseAsUtils(options),
  compileTemplate: (options) => require('./template').compileTemplate(options),
  compileStyle: (options) => require('./style').compileStyle(options),
  compileStyleAsync: (options) => require('./style').compileStyleAsync(options),
};
