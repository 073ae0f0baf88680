'use strict';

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

test('an adapter indexes a file once, however many tips it has', () => {
  const source = `<template>\n  <div>\n${'    <p @click="a ? f : g" />\n'.repeat(200)}  </div>\n</template>`;
  const compiler = withOptions({ strict: true });
  const at = jest.spyOn(Positions.prototype, 'at');
  const { template } = compiler.parse({ source, filename: 'A.vue' });
  const { tips } = compiler.compileTemplate({ source: template.content, filename: 'A.vue', sourceMap: true });
  expect(tips.map((tip) => tip.split(': ')[0])).toEqual(Array.from({ length: 200 }, (_, n) => `A.vue:${n + 3}:8`));
  expect([...new Set(at.mock.contexts)].map(({ text }) => text).sort()).toEqual([source, template.content].sort());
});
