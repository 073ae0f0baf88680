'use strict';

const path = require('path');
const vue3 = require('compiler-sfc-3.5');
const { componentFunctionsFor } = require('../../lib/sfc/component-functions');
const { casesFor } = require('../support/cases');
const { componentDifferences, syntaxErrorIn } = require('../support/components');
const corpus = require('../support/corpus');
const { sample } = require('../support/sample');
const { amended } = require('../support/upstream');

const components = [...sample(corpus.components()), ...casesFor('parseComponent')];
const withCrlf = (cases) => cases.map((it) => ({ ...it, source: it.source.replace(/\r?\n/g, '\r\n') }));

describe.each([
  ['as published', components],
  ['saved with CRLF', withCrlf(components)],
])('on the corpus %s', (_, cases) => {
  test('parse, compileScript and rewriteDefault equal upstream, maps included', () => {
    expect(componentDifferences(cases, {})).toEqual([]);
  });

  test('on Vue 2.6, parse equals that of component-compiler-utils', () => {
    expect(componentDifferences(cases, { version: '2.6.14', options: { pad: 'line' } })).toEqual([]);
  });
});

describe('on the corpus of <script setup>, with no compiler-sfc in the project', () => {
  /** Those that Vue 2.7 gets wrong. The others must be equal. */
  const REPAIRED = {
    'Autocomplete.vue': 'resolved-type',
    'ListSelectBanner.vue': 'define-options',
    'ListView.vue': 'define-options',
    'Select.vue': 'define-options',
    'TextInput.vue': 'define-options',
    'Tooltip.vue': 'define-options',
    'Tree.vue': 'define-slots',
    'VPImage.vue': 'define-options',
  };
  /** Vue refuses these, and the corpus lacks the file of their types. */
  const UNRESOLVED = ['DatePicker.vue', 'DateRangePicker.vue', 'DateTimePicker.vue'];

  const all = corpus.setupComponents();
  const isListed = (names) => (it) => /^(frappe|vitepress)/.test(it.name) && names.includes(path.basename(it.name));
  const cases = sample(all.filter((it) => !isListed([...Object.keys(REPAIRED), ...UNRESOLVED])(it)));

  function compile({ source, file }) {
    const repairs = [];
    const ours = componentFunctionsFor({
      vueVersion: '2.7.16',
      loadCompilerSfc() {},
      onRepair: (it) => repairs.push(it),
    });
    const { content, lang, bindings } = ours.compileScript(ours.parse({ source, filename: file }), { id: 'a' });
    return { content, lang, bindings, repairs };
  }

  test.each(all.filter(isListed(Object.keys(REPAIRED))))('$name is repaired, and has the props of Vue 3.5', (it) => {
    const { content, lang, bindings, repairs } = compile(it);
    const theirs = vue3.compileScript(vue3.parse(it.source).descriptor, { id: 'a' });
    const propsIn = (kinds) =>
      Object.keys(kinds)
        .filter((name) => kinds[name] === 'props')
        .sort();
    expect([repairs, syntaxErrorIn(content, lang)]).toEqual([[REPAIRED[path.basename(it.name)]], undefined]);
    expect(propsIn(bindings)).toEqual(propsIn(theirs.bindings));
  });

  test.each(all.filter(isListed(UNRESOLVED)))('$name names the import that is missing', (it) => {
    expect(() => compile(it)).toThrow("no file of types was found for './DatePicker'");
  });

  test.each([false, true])('results equal upstream with isProd: %s', (isProd) => {
    expect(componentDifferences(cases, { scriptOptions: { isProd } })).toEqual([]);
  });

  // As published, upstream can loop for ever while it frames an error in such a file.
  test.each([false, true])('saved with CRLF, results equal upstream with isProd: %s', (isProd) => {
    expect(componentDifferences(withCrlf(cases), { scriptOptions: { isProd } }, amended)).toEqual([]);
  });

  test.each(['2.7.14', '2.7.15'])('results equal those of Vue %s', (version) => {
    expect(componentDifferences(cases, { version })).toEqual([]);
  });
});
