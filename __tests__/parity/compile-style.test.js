'use strict';

const { judgeStyle } = require('../../fuzz/differential/judge-style');
const { fuzz } = require('../../fuzz/differential/run');
const { createStyleCase } = require('../../fuzz/differential/styles');
const sfc = require('../../sfc');
const { difference } = require('../support/difference');
const { frameworkStyles, plainStyles, styleResults } = require('../support/styles');

/** What Vite passes for `css.devSourcemap`, less the name of the source. */
const OWN_MAP = { postcssOptions: { map: { inline: false, annotation: false } } };

function differences(version, sheets, optionsOf) {
  return sheets.flatMap((sheet) => {
    const [ours, theirs] = styleResults(version, { source: sheet.source, ...optionsOf(sheet) });
    const found = difference(...[ours, theirs].map(({ code, map, isBroken }) => ({ code, map, isBroken })));
    return found ? [`${sheet.name}: ${found}`] : [];
  });
}

describe.each(['2.7.16', '2.6.14'])('for Vue %s', (version) => {
  const blocks = plainStyles();

  test.each([
    ['scoped', () => ({})],
    ['in production, neither scoped nor trimmed', () => ({ scoped: false, trim: false, isProd: true })],
    ["through the block's map", ({ map }) => ({ map })],
  ])('the blocks of both corpora, %s', (_, optionsOf) => {
    expect(blocks.length).toBeGreaterThan(100);
    expect(differences(version, blocks, optionsOf)).toEqual([]);
  });

  test.each(frameworkStyles())('$name, with a map', (sheet) => {
    expect(differences(version, [sheet], () => OWN_MAP)).toEqual([]);
  });

  test.each([
    ['several sources', { sources: ['a.scss', '../b.scss'], sourcesContent: ['a', 'bb'], mappings: 'AAAA,ICEE;ADCA' }],
    ['whole paths', { sources: ['/app/a.scss', 'file:///b.scss'], mappings: 'AAAA;ACCA' }],
    ['a root', { sourceRoot: 'src/', sources: ['./a.scss'], sourcesContent: ['a'], mappings: 'AAAA;AACA' }],
    ['gaps', { sources: ['a.scss'], sourcesContent: ['a'], mappings: 'IAAI;A' }],
  ])('an incoming map with %s, as an object and as text', (name, fields) => {
    const map = { version: 3, names: [], ...fields };
    const sheets = [map, JSON.stringify(map)].map((it) => ({ name, source: 'a { top: 0 }\nb { left: 0 }', map: it }));
    expect(differences(version, sheets, (sheet) => ({ map: sheet.map }))).toEqual([]);
  });
});

test('2,000 seeded sheets show no difference beyond the listed ones', () => {
  const { outcomes, failures } = fuzz(2000, 0, { create: createStyleCase });
  expect(failures).toEqual([]);
  expect(outcomes.same).toBeGreaterThan(1500);
});

test.each([
  ['code', 'a, b {}', (it) => ({ ...it, code: it.code.replace('b[', 'b [') })],
  ['code beside a garbled selector', '[a b c] {} b {}', (it) => ({ ...it, code: it.code.replace('b[', 'b [') })],
  ['a map', 'a { b: c }', (it) => ({ ...it, map: { ...it.map, mappings: 'AAAA' } })],
  ['a verdict', '', (it) => ({ ...it, errors: ['no'] })],
])('the judge catches a fault planted in %s', (_, source, change) => {
  const testCase = { version: '2.7.16', source, hasMap: true };
  expect(judgeStyle(testCase).failure).toBeUndefined();
  expect(judgeStyle(testCase, { compileStyle: (options) => change(sfc.compileStyle(options)) }).failure).toBeDefined();
});
