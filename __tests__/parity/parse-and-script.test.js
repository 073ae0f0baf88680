'use strict';

const { casesFor } = require('../support/cases');
const { componentDifferences } = require('../support/components');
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
  const cases = sample(corpus.setupComponents());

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
