'use strict';

const fs = require('fs');
const path = require('path');
const upstream = require('vue-template-compiler');
const { Folder, ROOT } = require('./support/folder');

const TEMPLATE = '<div>\n  <p><b>a</b></p>\n  <i v-if="b">{{ c }}</i>\n  <slot v-else>d</slot>\n</div>';
const COMPONENT = `<template>\n${TEMPLATE.replace(/^/gm, '  ')}\n</template>`;

let folder;
beforeAll(() => (folder = new Folder({ 'A.vue': COMPONENT, 'a.html': TEMPLATE, 'B.vue': '<script></script>' })));

/** The bodies of the functions that a printed script declares. */
function bodies({ status, stdout, stderr }) {
  expect([status, stderr]).toEqual([0, '']);
  const functions = new Function(`${stdout}\nreturn [render, ...staticRenderFns]`)();
  return functions.map((it) => String(it).split('\n')[1].trim());
}
const codeOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns];

test.each([
  ['a component', ['A.vue']],
  ['an HTML file', ['a.html']],
  ['a template on standard input', [], TEMPLATE],
  ['a component on standard input', ['-'], COMPONENT],
])('prints the code of %s', (_, args, input = '') => {
  expect(bodies(folder.cli(['compile', ...args], { input }))).toEqual(codeOf(upstream.compile(TEMPLATE)));
});

test.each([
  ['--ssr', () => upstream.ssrCompile(TEMPLATE)],
  ['--whitespace=condense', () => upstream.compile(TEMPLATE, { whitespace: 'condense' })],
  ['--vue-version=2.6.10', () => require('vue-template-compiler-2.6.10/build').compile(TEMPLATE)],
])('%s', (option, expected) => expect(bodies(folder.cli(['compile', option, 'A.vue']))).toEqual(codeOf(expected())));

test('--ast prints JSON without the links that lead back up', () => {
  const branching = JSON.parse(folder.cli(['compile', '--ast', 'A.vue']).stdout).children[2];
  expect(branching).toMatchObject({
    tag: 'i',
    ifConditions: [{ exp: 'b', block: '[Circular]' }, { block: { tag: 'slot' } }],
  });
  expect(branching).not.toHaveProperty('parent');
});

test('names each of several files', () => {
  expect(folder.cli(['compile', 'A.vue', 'a.html']).stdout.match(/^\/\/ .*/gm)).toEqual(['// A.vue', '// a.html']);
});

test('keeps errors out of the code', () => {
  const { status, stdout, stderr } = folder.cli(['compile'], { input: '<p><i v-else /></p>' });
  expect(status).toBe(1);
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/^var render/),
    expect.stringMatching(/^<stdin>:1:7: error/),
  ]);
});

test.each([
  [['B.vue'], 'B.vue: skipped: no template in this file\n'],
  [[], '<stdin>: skipped: no input\n'],
])('fails with nothing to compile (%j)', (args, stderr) => {
  expect(folder.cli(['compile', ...args], { input: '' })).toEqual({ status: 2, stdout: '', stderr });
});

describe('npm start', () => {
  const start = (args) =>
    folder.node(['scripts/start.js', ...args], { cwd: ROOT, env: { INIT_CWD: folder.directory } });

  test('compiles the example, with the options given', () => {
    const { content } = upstream.parseComponent(
      fs.readFileSync(path.join(ROOT, 'examples/TodoList.vue'), 'utf8'),
    ).template;
    expect(bodies(start([]))).toEqual(codeOf(upstream.compile(content)));
    expect(bodies(start(['--ssr']))).toEqual(codeOf(upstream.ssrCompile(content)));
  });

  test('finds a file from where npm was called', () => {
    expect(bodies(start(['A.vue']))).toEqual(codeOf(upstream.compile(TEMPLATE)));
  });
});
