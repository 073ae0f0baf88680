'use strict';

// An error thrown while rendering names the template's own line and column.

const { parse } = require('@babel/parser');
const traverse = require('@babel/traverse').default;
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping');
const { FAULTS, PLACES, placesIn, servedPlace, writeFaults } = require('./support/faults');
const { Project } = require('./support/project');
const { onJest, onVite, onWebpack } = require('./support/scenarios');
const { vite, webpack } = require('./support/tools');

let project;
beforeAll(() => {
  project = new Project('2.7.16');
  writeFaults(project);
});
afterAll(() => project.remove());

test.each([
  ['webpack in development', onWebpack, { mode: 'development' }],
  ['webpack in production, for the server', onWebpack, { target: 'node' }],
  ['Vite', onVite, {}],
  ['Vite, for the server', onVite, { isServer: true }],
  ['Jest', onJest, {}],
])('%s', (_, run, settings) => {
  expect(placesIn(run(project, 'faults', settings).seen)).toEqual(PLACES);
});

describe("webpack's eval-cheap-module-source-map, which keeps only lines", () => {
  const lines = [
    '<template>',
    '  <ul :class="{ a: v2,',
    '    b: v3 }">',
    '    <li v-for="item in v4" :key="item">{{ v4 }}',
    '      {{ v5 }}<b :title="v5"',
    '        v-if="v6"',
    '        @click="v7()" />',
    '    </li>',
    '    <input v-model="v9"> {{ v9 +',
    '      v10 }}',
    '  </ul>',
    '</template>',
  ];

  test.each([false, true])('leads each variable to its own line (with Babel: %s)', (withBabel) => {
    project.write('src/Lines.vue', lines.join('\n'));
    const jsLoader = withBabel && project.path('babel-loader.cjs');
    const settings = { mode: 'development', devtool: 'eval-cheap-module-source-map', targets: ['web'], jsLoader };
    const { files } = webpack(project, { ...settings, plugin: 'last', entry: './src/Lines.vue' });
    const modules = [];
    traverse(parse(files['web/main.js']), { StringLiteral: ({ node }) => void modules.push(node.value) });
    const code = modules.find((text) => text.includes('_vm.v10'));
    const map = new TraceMap(Buffer.from(/base64,(.*)/.exec(code)[1], 'base64').toString());
    const found = code.split('\n').flatMap((text, index) => {
      const { line } = originalPositionFor(map, { line: index + 1, column: 0 });
      return [...text.matchAll(/_vm\.v(\d+)/g)].map(([, written]) => `${written} at ${line}`);
    });
    expect(new Set(found)).toEqual(new Set([2, 3, 4, 5, 6, 7, 9, 10].map((line) => `${line} at ${line}`)));
  });
});

test("Vite's development server", () => {
  const names = Object.keys(FAULTS).map((name) => `scenarios/${name}`);
  const { files } = vite(project, { command: 'serve', importForm: 'plugin', files: names });
  expect(names.map((name) => servedPlace(files, name))).toEqual(PLACES);
});

test.each([
  ['webpack', onWebpack, { pluginOptions: { sourceMap: false } }],
  ['Vite', onVite, { ourOptions: { sourceMap: false } }],
  ['Jest', onJest, { sourceMap: false }],
])('`sourceMap: false` turns it off in %s', (_, run, settings) => {
  const places = placesIn(run(project, 'faults', settings).seen);
  expect(places).toHaveLength(PLACES.length);
  expect(places.filter((place) => PLACES.includes(place))).toEqual([]);
});

describe('a template in Pug, and one in a file of its own', () => {
  let other;
  beforeAll(() => {
    other = new Project('2.7.16');
    writeFaults(other, {
      'Pug.vue': '<script>export default {}</script>\n\n<template lang="pug">\ndiv\n  p {{ user.name }}\n</template>\n',
      'Outer.vue': '<template src="./inner.html"></template>\n',
      'inner.html': '<div>\n  <p>{{ user.name }}</p>\n</div>\n',
    });
  });
  afterAll(() => other.remove());

  test.each([
    ['webpack', onWebpack],
    ['Jest', onJest],
  ])('%s names the start of the block, and the place in that file', (_, run) => {
    expect(placesIn(run(other, 'faults').seen)).toEqual(['Pug.vue:4:1', 'inner.html:2:9']);
  });
});

test("Jest's coverage leaves the place of a render error as it is", () => {
  const config = { collectCoverage: true, coverageReporters: ['none'] };
  expect(placesIn(onJest(project, 'faults', {}, config).seen)).toEqual(PLACES);
});
