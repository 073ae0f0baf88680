/** @jest-environment jsdom */
/* global document */
'use strict';

// The examples of docs/rules.md on styles and scripts, built by Vue's own compiler and run in real Vue.

const postcss = require('postcss');
const ts = require('typescript');
const Vue = require('vue');
const { Folder } = require('../cli/support/folder');
const { RULE_EXAMPLES } = require('../support/rule-examples');
const { published } = require('../support/upstream');

Vue.config.productionTip = Vue.config.devtools = false;
Vue.config.silent = true;

const sfc = published('sfc');
const MODULES = { vue: Vue, './form': { Input: { render: (h) => h('input') } } };

function run(code, modules) {
  const { outputText } = ts.transpileModule(code, { compilerOptions: { module: 'commonjs', target: 'es2020' } });
  const exports = {};
  new Function('exports', 'require', outputText)(exports, (name) => modules[name]);
  return exports;
}

/** The component's options and its CSS. */
function build(source, files) {
  const descriptor = sfc.parse({ source, filename: 'A.vue' });
  const { template, styles } = descriptor;
  const script = descriptor.script || descriptor.scriptSetup ? sfc.compileScript(descriptor, { id: '1' }) : undefined;
  const options = { ...(script && run(script.content, MODULES).default), _scopeId: 'data-v-1' };
  if (template) {
    const { lang: preprocessLang, content } = template;
    const { code } = sfc.compileTemplate({ source: content, preprocessLang, bindings: script?.bindings });
    Object.assign(options, new Function(`${code}\nreturn { render, staticRenderFns }`)());
  }
  const compile = ({ src, content, scoped = false }) =>
    sfc.compileStyle({ source: src ? files[src.slice(2)] : content, filename: 'A.vue', id: 'data-v-1', scoped }).code;
  return { options, css: styles.map(compile).join('\n') };
}

/** Mounts the component as `<own>` in a page, where the root has the class `dark`. */
async function mount(options, parent = '<own />') {
  let failure;
  Vue.config.errorHandler = (error) => (failure ??= error);
  const { render, staticRenderFns } = published().compileToFunctions(`<main class="dark">${parent}</main>`);
  document.body.innerHTML = '<div></div>';
  const page = new Vue({ render, staticRenderFns, components: { own: options } }).$mount('div');
  await Vue.nextTick();
  if (failure) throw failure;
  return page.$children[0];
}

/** A browser drops a rule whose selector it cannot read. */
function tagsStyledBy(css) {
  try {
    return [...document.querySelectorAll(postcss.parse(css).first.selector)].map((it) => it.localName).join();
  } catch {
    return 'dropped';
  }
}

const styled = (template, parent) => ({
  adds: `<template>${template}</template>`,
  look: async ({ options, css }) => (await mount(options, parent)) && tagsStyledBy(css),
});
const html = (parent) => ({ look: async ({ options }) => (await mount(options, parent)).$el.outerHTML });
const STATE = '<script>export default { data: () => ({ tint: "red", open: false }) }</script>';
const tint = (vm) => vm.$el.style.getPropertyValue('--1-tint');

const SCENES = {
  'partial-global': [styled('<p class="card" />'), 'main', 'p'],
  'list-in-deep': [styled('<p class="form"><input><select /></p>'), 'input', 'input,select'],
  'leftover-selector': [styled('<p class="card"><slot /></p>', '<own><b /></own>'), 'dropped', 'b'],
  'scoped-root': [styled('<p />'), '', 'html'],
  'v-bind-in-style-file': [
    { adds: `<template><p /></template>${STATE}`, look: async ({ options }) => tint(await mount(options)) },
    '',
    'red',
  ],
  'v-bind-on-replaced-root': [
    {
      adds: STATE,
      async look({ options }) {
        const vm = Object.assign(await mount(options), { open: true });
        await Vue.nextTick();
        return tint(vm);
      },
    },
    '',
    'red',
  ],
  'copied-let': [
    {
      async look({ options }) {
        const vm = await mount(options);
        vm.$el.click();
        vm.$forceUpdate();
        await Vue.nextTick();
        return vm.$el.textContent;
      },
    },
    '0',
    '1',
  ],
  'destructured-default': [html(), '<p data-v-1=""></p>', '<p data-v-1="">none</p>'],
  'define-model': [html(), 'defineModel is not defined', '<input data-v-1="">'],
  'lost-prop-type': [html('<own open />'), '<p data-v-1=""></p>', '<p data-v-1="">true</p>'],
  'filter-from-setup': [html(), '<p data-v-1="">3</p>', '<p data-v-1="">$3</p>'],
  'dotted-tag': [html(), '<form.input data-v-1=""></form.input>', '<input data-v-1="">'],
  'miscased-block': [html(), undefined, '<p data-v-1="">Hello</p>'],
};

test.each(Object.entries(SCENES))('%s', async (rule, [{ adds = '', look }, misbehaviour, cure]) => {
  const { wrong, right, files } = RULE_EXAMPLES.find((example) => example.rule === rule);
  const outcome = (source) => look(build(source + adds, files)).catch((error) => error.message);
  expect([await outcome(wrong), await outcome(right)]).toEqual([misbehaviour, cure]);
});

test('type-imported-as-value', () => {
  const { wrong, right, files } = RULE_EXAMPLES.find(({ rule }) => rule === 'type-imported-as-value');
  const bundle = (source) => {
    const { content } = sfc.compileScript(sfc.parse({ source, filename: 'A.vue' }), { id: '1' });
    const script = `require(${JSON.stringify(require.resolve('esbuild'))})
      .buildSync({ entryPoints: ['A.ts'], bundle: true, external: ['vue'], write: false })`;
    return new Folder({ ...files, 'A.ts': content }).node(['--eval', script]).stderr;
  };
  expect(bundle(wrong)).toContain('No matching export in "rows.ts" for import "Row"');
  expect(bundle(right)).toBe('');
});
