'use strict';

const { TraceMap, eachMapping } = require('@jridgewell/trace-mapping');
const { Positions } = require('../../lib/base/positions');
const { Component } = require('../../lib/component/component');
const { findProblems } = require('../../lib/component/problems');
const { withOptions } = require('../../vite');

afterEach(() => jest.restoreAllMocks());

/** The text that each problem marks. */
const marked = (text) =>
  findProblems(new Component({ file: 'A.vue', text })).map(({ start, end }) => text.slice(start, end));

test.each(['\n', '\r\n', '\r'])('a problem marks the text of the file, with lines that end in %j', (end) => {
  const lines = [
    '<template>',
    '\t\t<p>',
    '',
    '\t\t\t{{ a',
    '\t\t\tb }}<i',
    '\t\t\t\tv-else />',
    '\t\t</p>',
    '</template>',
  ];
  expect(marked(lines.join(end))).toEqual([`{{ a${end}\t\t\tb }}`, 'v-else']);
});

test.each(['\n', '\r\n', '\r'])("an adapter's map has the lines of the file, when they end in %j", (end) => {
  const source = ['<template>', '  <p :id="a"', '    :title="b">', '    {{ c }}</p>', '</template>'].join(end);
  const compiler = withOptions();
  const { template } = compiler.parse({ source, filename: 'A.vue' });
  const { map } = compiler.compileTemplate({ source: template.content, filename: 'A.vue', sourceMap: true });
  const places = {};
  eachMapping(new TraceMap(map), (it) => it.name && (places[it.name] = [it.originalLine, it.originalColumn]));
  expect(places).toEqual({ a: [2, 10], b: [3, 12], c: [4, 7] });
});

test("an error in <script setup> is placed in the file, and a plain script's is left to the build", () => {
  const script = '\nconst a = 1;\nexport default {};\nlet b = ;\n</script>';
  expect(marked(`<template><p /></template>\n<script setup>${script.replace(/.*= ;/, '')}`)).toEqual([
    'export default {};',
  ]);
  expect(marked(`<template><p /></template>\n<script>${script}`)).toEqual([]);
});

test('an adapter indexes a file once, however many tips it has', () => {
  const source = `<template>\n  <div>\n${'    <p @click="a ? f : g" />\n'.repeat(200)}  </div>\n</template>`;
  const compiler = withOptions({ strict: true });
  const at = jest.spyOn(Positions.prototype, 'at');
  const { template } = compiler.parse({ source, filename: 'A.vue' });
  const { tips } = compiler.compileTemplate({ source: template.content, filename: 'A.vue', sourceMap: true });
  expect(tips.map((tip) => tip.split(': ')[0])).toEqual(Array.from({ length: 200 }, (_, n) => `A.vue:${n + 3}:8`));
  expect([...new Set(at.mock.contexts)].map(({ text }) => text).sort()).toEqual([source, template.content].sort());
});
