'use strict';

// Each component that Vue 2.7 compiles wrongly, and what it should show in real Vue.

const fs = require('fs');
const path = require('path');

const lines = fs.readFileSync(path.join(__dirname, '../../cases/components.jsonl'), 'utf8').trim().split('\n');
const REPAIRS = lines.map((line) => JSON.parse(line)).filter(({ verdict }) => verdict === 'repair');

const isRed = { style: expect.stringMatching(/^--[\w\\.-]+: red;$/) };

/** What each shows with the attributes below. */
const EXPECTED = {
  'macro-type-in-plain-script': { text: 'L' },
  'defaults-of-no-props': { props: [] },
  'macro-beside-default-import': { text: '2.7.16', props: ['a'] },
  'default-among-exports': { text: '1', name: 'a' },
  'default-in-parentheses': { text: '1', name: 'a' },
  'macros-in-one-declaration': { text: '1', props: ['a'] },
  'unnamed-class': { tag: 'P' },
  'imported-props-type': { text: 'L', props: ['label', 'open'] },
  'composed-props-type': { text: 'L2', props: ['label', 'size'] },
  'inherited-prop-that-is-read': { text: 'L' },
  'imported-base-that-is-read': { text: 'L' },
  'quoted-prop-that-is-read': { text: 'A' },
  'define-options': { name: 'Badge', attributes: 0 },
  'import-in-dynamic-argument': { listeners: ['click'] },
  'import-in-css': isRed,
  'css-variable-on-constructor': isRed,
  'css-variable-in-line-comment': { tag: 'P', style: null },
};

const ENTRY = `import Vue from 'vue';
${REPAIRS.map(({ name }, index) => `import C${index} from './${name}/Case.vue';`).join('\n')}
export const seen = [${REPAIRS.map((_, index) => `C${index}`)}].map((component) => {
  const errors = [];
  Vue.config.silent = true;
  Vue.config.errorHandler = (error) => errors.push(error.message);
  const attrs = { label: 'L', size: 2, 'aria-label': 'A', a: 'a' };
  const [{ $el, $options, _vnode }] = new Vue({ render: (h) => h(component, { attrs }) }).$mount().$children;
  return () => ({
    errors,
    tag: $el.tagName,
    text: $el.textContent,
    style: $el.getAttribute('style'),
    attributes: $el.attributes.length,
    name: $options.name,
    props: Object.keys($options.props ?? {}),
    listeners: Object.keys(_vnode.data?.on ?? {}),
  });
});`;

/** Adds `src/repairs.js`. Its export `seen` has a function for each component, to call after Vue's next tick. */
function writeRepairs(project) {
  for (const { name, source, files } of REPAIRS) {
    for (const [file, text] of Object.entries({ 'Case.vue': source, ...files }))
      project.write(`src/${name}/${file}`, text);
  }
  project.write('src/repairs.js', ENTRY);
}

/** Takes what those functions returned. */
function expectRepaired(seen) {
  expect(seen.flatMap(({ errors }) => errors)).toEqual([]);
  expect(REPAIRS.map(({ name }) => name)).toEqual(Object.keys(EXPECTED));
  expect(Object.fromEntries(REPAIRS.map(({ name }, index) => [name, seen[index]]))).toMatchObject(EXPECTED);
}

module.exports = { expectRepaired, writeRepairs };
