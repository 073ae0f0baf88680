'use strict';

// The browser build in a realm with nothing but the language. `../platforms/browser.test.js` has a real browser.

const fs = require('fs');
const vm = require('vm');
const { Folder } = require('../cli/support/folder');
const { casesFor } = require('../support/cases');
const corpus = require('../support/corpus');
const { BUNDLE } = require('../../scripts/browser-bundle');
const library = require('../..');

const code = fs.readFileSync(BUNDLE, 'utf8');
const load = (globals = {}) => (vm.runInNewContext(code, globals), globals);

test('is written in ES2017, which webpack 4 can parse, and requires nothing', () => {
  expect(() => require('acorn').parse(code, { ecmaVersion: 2017 })).not.toThrow();
  expect(code).not.toMatch(/\brequire\(|\bprocess\.|\bBuffer\./);
});

test('gives the results of the library on the cases and a tenth of the corpus', () => {
  const { VueTemplateCompiler } = load({ console: { error() {} } });
  expect(Object.keys(VueTemplateCompiler)).toEqual(Object.keys(library));
  const mark = (element) => void element.attrs?.push({ name: 'a', value: '"\ud800é"' });
  const options = { outputSourceRange: true, modules: [{ postTransformNode: mark }] };
  const summary = ({ render, staticRenderFns, errors, tips, ast }) =>
    JSON.stringify([render, staticRenderFns, errors, tips, ast?.attrsList]);
  jest.spyOn(console, 'error').mockImplementation(() => {});
  for (const { source } of [...casesFor('compile'), ...corpus.templates().filter((_, index) => index % 10 === 0)]) {
    expect(summary(VueTemplateCompiler.compile(source, options))).toBe(summary(library.compile(source, options)));
  }
});

test("compiles for the page's global Vue", () => {
  const source = '<p><slot>a</slot></p>';
  const { render } = load({ Vue: { version: '2.6.10' } }).VueTemplateCompiler.compile(source);
  expect(render).toBe(library.compile(source, { vueVersion: '2.6.10' }).render);
  expect(render).not.toBe(library.compile(source).render);
});

test("the module for bundlers has the library's names", () => {
  const script = `console.log(JSON.stringify(Object.keys(await import('vtc-native'))))`;
  const flags = ['--conditions=browser', '--conditions=module', '--input-type=module', '--eval', script];
  const output = new Folder().link({ 'vtc-native': 'vtc-native' }).succeed(process.execPath, flags);
  expect(JSON.parse(output)).toEqual([...Object.keys(library), 'default'].sort());
});

test('defines an AMD module', () => {
  const define = Object.assign(jest.fn(), { amd: {} });
  expect(load({ define }).VueTemplateCompiler).toBeUndefined();
  expect(define.mock.calls[0][1]().compile('<p/>').render).toBe("with(this){return _c('p')}");
});

test.each([
  [[], '/browser'],
  [[], '/browser.js'],
  [['--conditions=browser'], ''],
  [['--conditions=browser'], '/build'],
])('with %j, "%s" is the browser build, with named exports', (flags, subpath) => {
  const project = new Folder().link({ 'vue-template-compiler': 'vtc-native' });
  const script = `import { compile } from 'vue-template-compiler${subpath}';
    console.log(import.meta.resolve('vue-template-compiler${subpath}'), compile('<p/>').render)`;
  const output = project.succeed(process.execPath, [...flags, '--input-type=module', '--eval', script]);
  expect(output).toMatch(/\/browser\.js with\(this\)\{return _c\('p'\)\}\n$/);
});
