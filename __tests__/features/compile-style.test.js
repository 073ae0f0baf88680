'use strict';

const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping');
const upstream = require('@vue/compiler-sfc');
const { componentFunctionsFor } = require('../../lib/sfc/component-functions');
const sfc = require('../../sfc');
const { Folder } = require('../cli/support/folder');
const { styleOracle, styleResults } = require('../support/styles');

const BASE = { filename: '/app/A.vue', id: 'data-v-1' };
const none = () => undefined;
const alone = componentFunctionsFor({ vueVersion: '2.7.16', loadCompilerSfc: none, loadComponentUtils: none });

test.each([
  ['2.7.16', 'a:hover , .b > *::after {}', 'a[data-v-1]:hover , .b > *[data-v-1]::after {}'],
  ['2.7.16', 'a >>> b, a /deep/ b, a ::v-deep b {}', 'a[data-v-1] b, a[data-v-1] b, a[data-v-1] b {}'],
  ['2.7.16', 'a :deep(b) c, :deep(b) {}', 'a[data-v-1] b c,[data-v-1] b {}'],
  ['2.7.16', 'a :global(b) {}', 'b {}'],
  ['2.7.16', 'a { & b { @apply c } }', 'a[data-v-1] {\n& b[data-v-1] {\n@apply c }\n}'],
  ['2.7.16', '@keyframes k{to{}}a{animation:k 1s}', '@keyframes k-1{to{}}a[data-v-1]{animation:k-1 1s}'],
  ['2.7.16', 'a{top:calc(v-bind("b.c") * 1px)}', 'a[data-v-1]{top:calc(var(--1-b_c) * 1px)}'],
  ['2.7.16', '\ufeffa{*zoom:1;top:0\\9}\r\n\r\nb{}', '\ufeffa[data-v-1]{*zoom:1;top:0\\9}\nb[data-v-1]{}'],
  ['2.6.14', 'a ::v-deep b, a :deep(b) {}', 'a[data-v-1]  b, a[data-v-1] :deep(b) {}'],
  ['2.6.14', 'a{b{top:v-bind(c)}}@layer d{e{}}', 'a[data-v-1]{b{top:v-bind(c)}}@layer d{e{}}'],
  ['2.6.14', '@keyframes k{}\n/*# sourceMappingURL=a.map */', '@keyframes k-data-v-1{}'],
])('Vue %s: %j', (vueVersion, source, code) => {
  expect(alone.compileStyle({ ...BASE, source, vueVersion })).toEqual({ code, errors: [] });
  expect(styleOracle(vueVersion).compileStyle({ ...BASE, source }).code).toBe(code);
});

test.each([
  ['::v-deep { a {} }', '[data-v-1] {\na[data-v-1] {}\n}'],
  ['svg|a, |b {}', 'svg|a[data-v-1], |b[data-v-1] {}'],
  ['a{top:v-bind("v-bind(b)")}', 'a[data-v-1]{top:var(--1-v-bind_b_)}'],
])('%j, which Vue garbles or trips over', (source, code) => {
  expect(sfc.compileStyle({ ...BASE, source }).code).toBe(code);
  expect(upstream.compileStyle({ ...BASE, source }).code).not.toBe(code);
});

describe('broken CSS', () => {
  test.each([
    ['a {}\n b { c {}', 'Unclosed block', 2, 2],
    ['a {\r\n\tb: "c }', 'Unclosed string', 2, 5],
    ['😀 /* a', 'Unclosed comment', 1, 4],
    ['a { b: c(d; }', 'Unclosed bracket', 1, 9],
    ['a { b: url(c }', 'Unclosed bracket', 1, 11],
    ['a {}\n}', 'Unexpected }', 2, 1],
    ['a {\n  color red;\n}', 'Unknown word color', 2, 3],
    ['a {\n  // no: b;\n}', 'Unknown word no', 2, 6],
    ['a {\n  top: 0\n  left: 0;\n}', 'Missed semicolon', 2, 9],
    ['a { b:: c }', 'Double colon', 1, 7],
    ['@ a;', 'At-rule without name', 1, 1],
  ])('%j is placed as postcss places it', (source, reason, line, column) => {
    const error = { name: 'CssSyntaxError', reason, line, column };
    for (const compiler of [sfc, upstream]) {
      const { code, errors } = compiler.compileStyle({ ...BASE, source });
      expect([code, errors.map((it) => ({ ...it }))]).toEqual(['', [expect.objectContaining(error)]]);
    }
  });

  test.each([
    ['a {}\n// b\nc {}', '2:1: CSS has no // comments'],
    ['a, , b {}', "1:4: Unexpected ',' in a selector"],
    ['a {\n  top: 0\n  b {}\n}', '2:6: Expected a name after the colon'],
    ['a, :global b {}', '1:3: :global needs a selector in parentheses'],
    ['{}', '1:1: Expected a selector'],
  ])('a selector is placed too, which Vue does not do: %j', (source, message) => {
    const [error] = sfc.compileStyle({ ...BASE, source }).errors;
    expect(error).toBeInstanceOf(Error);
    expect(error.message).toContain(`A.vue:${message}`);
    expect(upstream.compileStyle({ ...BASE, source }).errors).toHaveLength(1);
  });

  test("is placed in the component through the block's map", () => {
    const source = '<template><p/></template>\n<style>\na {\n  b c;\n}\n</style>';
    const [{ content, map }] = sfc.parse({ source, filename: 'A.vue', sourceRoot: 'app' }).styles;
    const [error] = sfc.compileStyle({ ...BASE, source: content, map }).errors;
    expect({ ...error }).toMatchObject({ line: 4, column: 3, source, file: expect.stringMatching(/app.A\.vue$/) });
  });

  test.each(['\n', '\r\n'])('can show its place, with lines that end in %j', (end) => {
    const [error] = sfc.compileStyle({ ...BASE, source: ['a {', '', '  b c;', '}'].join(end) }).errors;
    expect(error.showSourceCode()).toContain('3  |    b c;\n   |    ^\n');
  });

  test('gives only the message from compileStyleAsync, as Vue does', async () => {
    const options = { ...BASE, source: 'a {' };
    expect(await sfc.compileStyleAsync(options)).toEqual(await upstream.compileStyleAsync(options));
  });
});

test("Vite's options give a map without postcss", async () => {
  const postcssOptions = { map: { from: '/app/é A.vue', inline: false, annotation: false } };
  const { map } = await alone.compileStyleAsync({ ...BASE, source: 'a { top: 0 }', postcssOptions });
  const found = originalPositionFor(new TraceMap(map), { line: 1, column: 'a[data-v-1] { '.length });
  expect(found).toMatchObject({ source: '/app/%C3%A9%20A.vue', line: 1, column: 4 });
});

test("vue-jest's options, with no id and a language that is CSS, need no postcss", () => {
  const options = { source: 'a {}', preprocessLang: 'postcss', preprocessOptions: {}, scoped: false };
  expect(alone.compileStyle(options).code).toBe('a {}');
});

const SASS_MAP = {
  version: 3,
  sourceRoot: '',
  sources: ['../src/a.scss', 'b.scss'],
  names: [],
  mappings: 'AAAA;EACE;;ACDF',
};

describe.each(['2.7.16', '2.6.14'])('on Vue %s, the map beside a sheet needs no postcss', (vueVersion) => {
  const subject = componentFunctionsFor({ loadCompilerSfc: () => undefined, loadComponentUtils: () => undefined });
  const SEPARATE = { inline: false, annotation: false };

  test.each([
    ['\n', SASS_MAP, undefined],
    ['\r\n', { ...SASS_MAP, sourceRoot: 'lib', sourcesContent: ['a', 'b'] }, undefined],
    ['\n', SASS_MAP, false],
    ['\n', SASS_MAP, SEPARATE],
  ])('%#', (end, named, map) => {
    const filename = new Folder({ 'b.map': JSON.stringify(named) }).path('é a.css');
    const source = ['a {', '  top: 0;', '}', 'b {}', '', '/*# sourceMappingURL=b.map */', ''].join(end);
    const options = { filename, source, postcssOptions: map === undefined ? undefined : { map } };
    const [ours, theirs] = styleResults(vueVersion, options, subject);
    expect([ours.code, ours.origins]).toEqual([theirs.code, theirs.origins]);
  });

  test("with Vite's options it is not followed, and the map keeps the sheet's text, which postcss loses", () => {
    const filename = new Folder({ 'b.map': JSON.stringify(SASS_MAP) }).path('a.css');
    const source = 'a {}\n/*# sourceMappingURL=b.map */';
    const options = { filename, source, postcssOptions: { map: { ...SEPARATE, from: 'c.css' } } };
    const [ours, theirs] = styleResults(vueVersion, options, subject);
    const withText = theirs.origins.map((origin) => origin.replace('undefined', source.length));
    expect([ours.code, ours.origins]).toEqual([theirs.code, withText]);
  });
});

describe.each(['2.7.16', '2.6.14'])('what needs postcss goes to the compiler of Vue %s', (vueVersion) => {
  const rename = (root) => root.walkDecls((declaration) => void (declaration.prop = 'left'));
  const stringifier = (root, write) => write(`/* ${root.nodes.length} */`);

  test.each([
    ['"postcssPlugins"', { postcssPlugins: [rename] }],
    ['a custom syntax', { postcssOptions: { stringifier } }],
    ['this "postcssOptions.map"', { postcssOptions: { map: { inline: true } } }],
  ])('%s', async (name, added) => {
    const options = { ...BASE, source: '@keyframes k { to { top: 0 } }', vueVersion, ...added };
    const { code } = styleOracle(vueVersion).compileStyle(options);
    expect([sfc.compileStyle(options).code, (await sfc.compileStyleAsync(options)).code]).toEqual([code, code]);
    expect(() => alone.compileStyle(options)).toThrow(`leaves ${name} to Vue's own`);
  });

  test.each([
    ['in the comment', `data:application/json;base64,${Buffer.from(JSON.stringify(SASS_MAP)).toString('base64')}`],
    ['in another folder', 'maps/a.css.map'],
  ])('the map that a sheet names, if it is %s', (_, url) => {
    const filename = new Folder({ 'maps/a.css.map': JSON.stringify(SASS_MAP) }).path('a.css');
    const options = { ...BASE, filename, source: `a {}\n/*# sourceMappingURL=${url} */`, vueVersion };
    const { code, map } = styleOracle(vueVersion).compileStyle(options);
    expect(sfc.compileStyle(options)).toMatchObject({ code, map });
  });

  test('rawResult', async () => {
    const options = { ...BASE, source: '@keyframes k {}', vueVersion };
    for (const { code, rawResult } of [sfc.compileStyle(options), await sfc.compileStyleAsync(options)]) {
      expect([rawResult.css, rawResult.root.first.name]).toEqual([code, 'keyframes']);
    }
  });
});

test('"preprocessLang" is handed over, and nothing else loads the compiler before rawResult is read', () => {
  const loadCompilerSfc = jest.fn(() => ({ compileStyle: () => ({ code: 'theirs', rawResult: 'raw' }) }));
  const { compileStyle } = componentFunctionsFor({ vueVersion: '2.7.16', loadCompilerSfc });
  const result = compileStyle({ ...BASE, source: 'a {}', postcssPlugins: [], postcssOptions: {} });
  expect(loadCompilerSfc).not.toHaveBeenCalled();
  expect([result.rawResult, result.rawResult, loadCompilerSfc.mock.calls.length]).toEqual(['raw', 'raw', 1]);
  expect(compileStyle({ ...BASE, source: '', preprocessLang: 'scss' }).code).toBe('theirs');
});

test('any depth of nesting is compiled', () => {
  const depth = 200_000;
  const selector = `${':is('.repeat(depth)}a${')'.repeat(depth)}`;
  const source = `${'a{'.repeat(depth)}${selector}{b:${'(['.repeat(depth)}${'])'.repeat(depth)}}${'}'.repeat(depth)}`;
  const code = source.replace(/a\{/g, 'a[data-v-1]{').replace(':is', '[data-v-1]:is');
  expect(sfc.compileStyle({ ...BASE, source }).code === code).toBe(true);
});

test.each([
  [undefined, 'The options must be an object'],
  [{ ...BASE, source: 1 }, 'The option "source" must be a string'],
  [{ source: 'a {}' }, 'The option "id" must be a string'],
])('bad options (%j) are named', (options, message) => {
  expect(() => sfc.compileStyle(options)).toThrow(message);
});
