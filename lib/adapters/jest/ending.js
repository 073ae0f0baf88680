'use strict';

// The end of the module, which hands the render functions, class names and custom blocks to the script's component.

const { locateSrc } = require('./locate');
const { userTransformer } = require('./user-transformers');

/** @typedef {import('./call').Call} Call */
/** @typedef {import('./css-modules').CssModule} CssModule */
/** @typedef {import('../../../types/component').SFCCustomBlock} CustomBlock */
/** @typedef {{ blocks: CustomBlock[], vueOptionsNamespace: string, filename: string, config: object }} BlockRequest */

/** vue-jest's name, which some transformers of custom blocks spell out. */
const OPTIONS = '__options__';

/** @type {(component: string) => string} A bare subclass shares its options with its base, which may be Vue itself. */
const declareOptions = (component) => `let ${OPTIONS} = ${component};
if (typeof ${OPTIONS} === 'function') {
  const isShared = ${OPTIONS}.options && ${OPTIONS}.options === Object.getPrototypeOf(${OPTIONS}).options;
  if (isShared) ${OPTIONS}.options = Object.create(${OPTIONS}.options);
  ${OPTIONS} = ${OPTIONS}.options;
}`;

/** @type {(isFunctional: boolean) => string} */
const attachRender = (isFunctional) =>
  `${OPTIONS}.render = _sfc_render;\n${OPTIONS}.staticRenderFns = _sfc_staticRenderFns;` +
  (isFunctional ? `\n${OPTIONS}.functional = ${OPTIONS}._compiled = true;` : '');

/** @type {(modules: CssModule[]) => string} A functional component has no instance, so its context takes them. */
function attachCssModules(modules) {
  if (modules.length === 0) return '';
  const assignments = modules.map(({ name, classes }) => {
    const property = `this[${JSON.stringify(name)}]`;
    return `${property} = Object.assign(${property} || {}, ${classes});`;
  });
  return `(function (options, render) {
  function injectStyles() {
    ${assignments.join('\n    ')}
  }
  if (!options.functional) options.beforeCreate = [].concat(options.beforeCreate || [], injectStyles);
  else options.render = function (h, context) {
    injectStyles.call(context);
    return render.call(this, h, context);
  };
})(${OPTIONS}, ${OPTIONS}.render);`;
}

/** @type {(all: CustomBlock[], call: Call, inputs: import('./cache-key').Inputs) => string[]} */
function attachCustomBlocks(all, call, inputs) {
  return [...new Set(all.map(({ type }) => type))].flatMap((type) => {
    /** @type {import('./user-transformers').UserTransformer<{ process(it: BlockRequest): unknown }> | undefined} */
    const theirs = userTransformer(type, call, ['process']);
    if (!theirs) return [];
    const blocks = all.filter((block) => block.type === type);
    // The transformer reads these by itself.
    const named = blocks.flatMap(({ attrs: { src } }) => (typeof src === 'string' && locateSrc(src, call, [])) || []);
    inputs.files.push(...theirs.files, ...named);
    const request = { blocks, vueOptionsNamespace: OPTIONS, filename: call.file, config: call.shownConfig };
    return `${theirs.methods.process(request) ?? ''}\n;`;
  });
}

module.exports = { attachCssModules, attachCustomBlocks, attachRender, declareOptions };
