'use strict';

const { isObject, typeError } = require('../../base/objects');

/** @typedef {import('./types').VuePluginOptions} VuePluginOptions */

const SWITCHES = ['strict', 'sourceMap'];
const GROUPS = ['script', 'template', 'style'];
const NAMES = ['include', 'exclude', ...GROUPS, ...SWITCHES, 'isProduction', 'compiler'];

/** What to do about the options of the older vite-plugin-vue2. */
const ADVICE = new Map([
  ['vueTemplateOptions', 'Name it "template".'],
  ['jsx', 'Add @vitejs/plugin-vue2-jsx to the plugins.'],
  ['jsxOptions', 'Give them to @vitejs/plugin-vue2-jsx.'],
  ['target', 'Set "build.target" in Vite\'s own options.'],
]);

/** @type {(options: unknown) => asserts options is VuePluginOptions} */
function checkOptions(options) {
  if (!isObject(options)) throw typeError('The options of vtc-native/vite', 'an object', options);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!NAMES.includes(name)) {
      const advice = ADVICE.get(name) ?? `It has ${NAMES.map((it) => `"${it}"`).join(', ')}.`;
      throw new TypeError(`vtc-native/vite has no option "${name}". ${advice}`);
    }
    const subject = `The option "${name}" of vtc-native/vite`;
    if (SWITCHES.includes(name) && typeof value !== 'boolean') throw typeError(subject, 'true or false', value);
    if (GROUPS.includes(name) && !isObject(value)) throw typeError(subject, 'an object', value);
  }
}

module.exports = { checkOptions };
