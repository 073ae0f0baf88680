'use strict';

// Scripts at which oxc stops: what Babel reads is compiled, and nothing else is lost in silence.

const { componentFunctionsFor } = require('../../lib/sfc/component-functions');
const { compileTemplate } = require('../../sfc');
const { componentDifference } = require('../support/components');
const { runAlone } = require('../support/run-alone');
const { published } = require('../support/upstream');

const STYLE = '<style>a { top: v-bind(b) }</style>';
const script = (code, attributes = ' lang="ts"') => `<script${attributes}>\n${code}\n</script>\n`;
const setup = (code, lang = 'ts') => script(code, ` setup lang="${lang}"`);

function project(compilerSfc = published('sfc')) {
  const loadCompilerSfc = jest.fn(() => compilerSfc);
  const { parse, compileScript } = componentFunctionsFor({ vueVersion: '2.7.16', loadCompilerSfc });
  const compile = (source, options) => compileScript(parse({ source, filename: 'A.vue' }), { id: 'a', ...options });
  return { compile, loadCompilerSfc };
}

let warn;
beforeEach(() => (warn = jest.spyOn(console, 'warn').mockImplementation(() => {})));
afterEach(() => warn.mockRestore());

test.each([
  'const half = width - padding as number / 2',
  'const a = b + c satisfies D * e as F, g = b < c as Array<D> >>> 1 ** 2',
  'const a = f(b * c as number /* d */ ** 2, [b << c as any + 1])',
  'const a = { @b c() {}, @d.e(1, { f: /[)]/ }) @g async h() {}, @i() "j": 1 }',
  `enum F {${Array.from({ length: 200 }, (_, n) => `F${n} = 1 << ${n}, // The flag ${n}.\n`).join('')}}`,
])('the result is Vue’s, without its help: %#', (code) => {
  for (const source of [setup(code), script(`${code}\nexport default { props: ['b'] }`) + STYLE]) {
    expect(componentDifference({ source: `<template><p/></template>${source}` })).toBeUndefined();
    expect(project(null).compile(source).bindings).toBeDefined();
  }
});

test('any number of texts in JSX may have a bare > or }', () => {
  const source = setup(`const a = <b>${'<c>d -> e }</c>\n'.repeat(5000)}</b>`, 'jsx');
  expect(project(null).compile(source).bindings).toHaveProperty('a');
});

test('a script that needs too many parses for its stand-ins is refused', () => {
  const source = setup(`/*${' '.repeat(1 << 20)}*/${'a - b as C / 2;'.repeat(30)}`);
  expect(() => project().compile(source)).toThrow('too long for its number of decorators');
});

test('in a template, a cast between two operators keeps its meaning', () => {
  const source = '<p :a="b - c as number / 2" :d="b && b - c as number * 2"/>';
  expect(compileTemplate({ source, isTS: true })).toMatchObject({
    code: expect.stringContaining('_vm.b - _vm.c as number / 2'),
    errors: [],
  });
  const { code } = compileTemplate({ source, prettify: false, compilerOptions: { eraseTypes: true } });
  expect(code).toContain('{"a":(_vm.b - _vm.c) / 2,"d":_vm.b && (_vm.b - _vm.c) * 2}');
});

test.each([
  ['const on = { @click: save }', '@'],
  ['const on = { @click="save" }', '@'],
  ['const on = { @click.stop }', '@'],
  ['const on = { @debounce(1) save() {}, @click: save }', '@click'],
  ['const a = (b as C, * 2)', '*'],
])('%s is an error in its place, with LF and with CRLF', (code, place) => {
  const { compile, loadCompilerSfc } = project();
  for (const source of ['\n', '\r\n'].map((end) => setup(`${'\n'.repeat(50)}${code}`).replace(/\n/g, end))) {
    const expected = { name: 'SyntaxError', start: source.indexOf(place), reason: expect.not.stringContaining('>') };
    expect(() => compile(source)).toThrow(expect.objectContaining(expected));
  }
  expect(loadCompilerSfc).not.toHaveBeenCalled();
});

describe('a plain script', () => {
  const DEEP = script(`export default ${'['.repeat(40_000)}${']'.repeat(40_000)}`);

  test('that is past a limit is an error beside v-bind(), and otherwise a warning', () => {
    const { compile, loadCompilerSfc } = project();
    expect(() => compile(DEEP + STYLE)).toThrow('nested too deeply');
    expect(compile(DEEP).bindings).toBeUndefined();
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/A\.vue .* without its bindings: .*nested too deeply/)]]);
    expect(loadCompilerSfc).not.toHaveBeenCalled();
  });

  test('that oxc cannot read gets the code for v-bind() from Vue, or a warning', () => {
    const source = script('export default { a: b |> c }') + STYLE;
    const theirs = { content: 'theirs', bindings: {} };
    expect(project({ compileScript: () => theirs }).compile(source)).toBe(theirs);
    expect(warn).not.toHaveBeenCalled();
    for (const { compile } of [project(), project(null)]) expect(compile(source).bindings).toBeUndefined();
    expect(warn.mock.calls).toEqual(Array(2).fill([expect.stringContaining('v-bind() in its styles does nothing')]));
  });
});

describe('a hand-over', () => {
  const PIPELINE = { id: 'a', babelParserPlugins: [['pipelineOperator', { proposal: 'fsharp' }]] };
  const withCrlf = (code) => setup(`${'\n'.repeat(50)}${code}`, 'jsx').replace(/\n/g, '\r\n');

  test('keeps the result of a CRLF file, and ends on its error', () => {
    const [upstream, source] = [published('sfc'), withCrlf('const a = b |> c')];
    const { content, map } = upstream.compileScript(upstream.parse({ source, filename: 'A.vue' }), PIPELINE);
    expect(project().compile(source, PIPELINE)).toMatchObject({ content, map });
    expect(() => project().compile(withCrlf('const a = b |> c; d e'), PIPELINE)).toThrow('Missing semicolon');
  });

  test('is named by DEBUG, with the file and the reason', () => {
    const calls = `const sfc = require(${JSON.stringify(require.resolve('../../sfc'))});
      process.stderr.write = (line) => process.stdout.write(line);
      for (const source of ['<script setup>a</script>', '<script setup>a |> b</script>'])
        sfc.compileScript(sfc.parse({ source, filename: 'A.vue' }), ${JSON.stringify(PIPELINE)});
      for (const postcssPlugins of [[], [() => {}]])
        sfc.compileStyle({ source: 'a {}', filename: 'B.vue', id: 'a', postcssPlugins });`;
    expect(runAlone(calls, 'export DEBUG=vtc-native').match(/hands .*/g)).toEqual([
      `hands A.vue over to Vue's compiler, for the syntax of the parser plugin "pipelineOperator"`,
      `hands B.vue over to Vue's compiler, for "postcssPlugins"`,
    ]);
  });
});
