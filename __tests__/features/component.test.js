'use strict';

const { componentFunctionsFor } = require('../../lib/sfc/component-functions');
const sfc = require('../../sfc');
const { componentDifference } = require('../support/components');
const { published } = require('../support/upstream');

const upstream = published('sfc');
const withScript = (code, attributes = '') => `<template><p/></template>\n<script${attributes}>${code}</script>`;

/** The functions of a project whose compiler-sfc tells when it is loaded. */
function watched() {
  const loadCompilerSfc = jest.fn(() => upstream);
  const { parse, compileScript } = componentFunctionsFor({ loadCompilerSfc });
  return { loadCompilerSfc, scriptOf: (source) => compileScript(parse({ source }), { id: 'a' }) };
}

test('a repeated parse gives the same object, and another file does not', () => {
  const source = withScript('export default {}');
  expect(sfc.parse({ source, filename: 'a.vue' })).toBe(sfc.parse({ source, filename: 'a.vue' }));
  expect(sfc.parse({ source, filename: 'b.vue' }).filename).toBe('b.vue');
});

test.each([
  ['JavaScript', '', 'export default { props: ["a"], data: () => ({ x: 1 }), methods: { b() {} } }'],
  ['JSX', ' lang="jsx"', 'export default { props: { a: String }, methods: { b() { return <p/> } } }'],
  ['TypeScript', ' lang="ts"', '@d class C { @e f!: F }\nexport default { props: ["a"], methods: { b(c: C) {} } }'],
])('the bindings of %s are listed without Vue’s compiler-sfc', (_, attributes, code) => {
  const { loadCompilerSfc, scriptOf } = watched();
  expect(scriptOf(withScript(code, attributes)).bindings).toEqual({ a: 'props', b: 'options' });
  expect(loadCompilerSfc).not.toHaveBeenCalled();
  expect(componentDifference({ source: withScript(code, attributes) })).toBeUndefined();
});

test('scriptAst is Babel’s, parsed when first read', () => {
  const { loadCompilerSfc, scriptOf } = watched();
  const source = withScript('const a = 1\nexport default {}');
  const block = scriptOf(source);
  expect(loadCompilerSfc).not.toHaveBeenCalled();
  expect(block.scriptAst).toEqual(upstream.compileScript(upstream.parse({ source }), { id: 'a' }).scriptAst);
  expect(block.scriptAst).toBe(block.scriptAst);
});

test.each([
  ['does not parse', withScript('export default {')],
  ['has a generic function without a name', withScript('function <T>() {}', ' lang="ts"')],
  ['has an optional pattern for a parameter', withScript('function a({ b }?: c) {}', ' lang="ts"')],
  ['declares an async function', withScript('declare async function a()', ' lang="ts"')],
  ['has a readonly accessor in a type', withScript('interface a { readonly get b(): c }', ' lang="ts"')],
  ['has async before abstract', withScript('abstract class a { async abstract b() }', ' lang="ts"')],
  ['has abstract before declare', withScript('abstract declare class a {}', ' lang="ts"')],
  ['has an abstract class for a value', withScript('a = @b abstract class {}', ' lang="ts"')],
  ['has out before in', withScript('type a<out in T> = b', ' lang="ts"')],
  ['decorates a list of exports', withScript('let a; @b export { a }')],
  ['decorates a re-export', withScript('@a export * from "b"', ' lang="ts"')],
  ['is in another language', withScript('a = -> b', ' lang="coffee"')],
  ['is nested too deeply', withScript(`export default ${'['.repeat(100_000)}${']'.repeat(100_000)}`)],
])('a script that %s comes back unchanged', (_, source) => {
  const descriptor = sfc.parse({ source });
  expect(sfc.compileScript(descriptor, { id: 'a' })).toBe(descriptor.script);
});

test.each([
  'let a; let a',
  'import a from "a"; function a() {}',
  'function f(a, a) {}',
  'function f(a) { let a }',
  '{ { var a } let a }',
  'let a; { var a }',
  'try {} catch (a) { let a }',
  'switch (a) { case 1: let b; default: let b }',
  `${Array.from({ length: 200 }, (_, index) => `let a${index};`).join('')} let a0`,
  'let package',
  'eval = 1',
  'function f() { await }',
  'async function f(a = await b) {}',
  'function f(a = 1) { "use strict" }',
  '010',
  '"\\1"',
  'delete a',
  'delete (a)',
  '({ __proto__: a, "__proto__": b })',
  '{ import a from "a" }',
  'export { a }',
  'break',
  'for (;;) { () => { break } }',
  'a: for (;;) { () => { continue a } }',
  'switch (a) { case 1: continue }',
  'for (;;) break a',
  'a: b: { continue a }',
  'async function f(...[a = await b]) {}',
  'function* f(...[a = yield]) {}',
  'async (...{ [await a]: b }) => 1',
  'if (a) function f() {}',
  'while (a) function f() {}',
  'for (var a = 1 in b);',
  '({ get a(...b) {} })',
  'class a { get b(...c) {} }',
  'with (a) {}',
  'function f() { super.a }',
  'new.target',
  'this.#a',
])('a script that breaks a rule of modules comes back unchanged: %#', (code) => {
  const source = withScript(`${code}\nexport default { props: ["a"] }`);
  const descriptor = sfc.parse({ source });
  expect(sfc.compileScript(descriptor, { id: 'a' })).toBe(descriptor.script);
  expect(componentDifference({ source })).toBeUndefined();
});

test.each([
  ['<script setup>', withScript('const a = 1', ' setup')],
  ['v-bind() in styles', `${withScript('export default {}')}<style>a { color: v-bind(c) }</style>`],
])('%s is left to the project’s compiler-sfc', (feature, source) => {
  expect(componentDifference({ source })).toBeUndefined();
  const { parse, compileScript } = componentFunctionsFor({ loadCompilerSfc: () => undefined });
  expect(() => compileScript(parse({ source }), { id: 'a' })).toThrow(`leaves ${feature} to vue/compiler-sfc`);
});

test('the module stands in for all of compiler-sfc', async () => {
  expect(Object.keys(sfc).sort()).toEqual(Object.keys(upstream).sort());
  const style = { source: 'a { top: 0 }', filename: 'a.vue', id: 'data-v-1', scoped: true };
  expect(sfc.compileStyle(style).code).toBe(upstream.compileStyle(style).code);
  expect((await sfc.compileStyleAsync(style)).code).toContain('a[data-v-1]');
  expect(sfc.rewriteDefault('export default {}', 'a')).toBe('const a = {}');
});
