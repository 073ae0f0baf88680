'use strict';

const { components } = require('../support/corpus');
const { sampleFolders } = require('../support/sample');
const { Folder } = require('./support/folder');

const FILES = {
  'A.vue': '<template><p @click="go"><slot>a</slot></p></template>',
  'B.vue': '<template>\n  <b>{{ b }}</b>\n</template>\n<style>b {}</style>',
};
const UPSTREAM = { 'vue-template-compiler': 'vue-template-compiler' };

/** Verifies against upstream with `changes` to its exports. */
function againstChanged(changes, args = [], files = FILES) {
  const compiler = `const upstream = require('vue-template-compiler');
    const editing = (name, edit) => (...args) => { const result = upstream[name](...args); edit(result); return result; };
    module.exports = { ...upstream, generateCodeFrame: () => process.exit(9), ${changes} };`;
  return new Folder({ ...files, 'other.js': compiler })
    .link(UPSTREAM)
    .cli(['verify', '--compiler', 'other.js', ...args]);
}

test.each([
  ['vue-template-compiler 2.7.16.', { ...UPSTREAM, vue: 'vue' }],
  ['vue-template-compiler 2.6.10 (blocks and code only).', { 'vue-template-compiler': 'vue-template-compiler-2.6.10' }],
  ['vue/compiler-sfc 2.7.16.', { vue: 'vue' }],
])('the corpus has no difference from %s', (name, packages) => {
  const folders = sampleFolders();
  const { status, stdout, stderr } = new Folder().link(packages).cli(['verify', ...folders]);
  const { length } = components().filter(({ file }) => folders.some((folder) => file.startsWith(folder)));
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.split('\n')).toEqual([
    `Comparing with ${name}`,
    '',
    `Compared ${length} files: ${length} identical, 0 different.`,
    // The corpus lies in this checkout, and so sees its Vue.
    ...(name.includes('2.6.10') ? [expect.stringContaining('built for Vue 2.7.16, but were compared for 2.6.10')] : []),
    expect.stringMatching(/^Speed-up: [\d.]+x \([\d.]+ ms against [\d.]+ ms, development mode\)\. .* not a build's\.$/),
    '',
  ]);
});

describe('a compiler that differs', () => {
  test('in code is shown briefly', () => {
    const { status, stdout } = againstChanged(
      `compile: editing('compile', (it) => (it.render = it.render.replace('_s(b)', 'b')))`,
    );
    expect(status).toBe(1);
    expect(stdout.split('\n').slice(2, 7)).toEqual([
      'B.vue: compile.render differs',
      "  Vue:        with(this){return _c('b',[_v(b)])}",
      "  vtc-native: with(this){return _c('b',[_v(_s(b))])}",
      '',
      'Compared 2 files: 1 identical, 1 different.',
    ]);
  });

  test.each([
    ['compile.staticRenderFns[0]', `compile: editing('compile', (it) => it.staticRenderFns.push(''))`],
    ['compile.errors[0]', `compile: editing('compile', (it) => it.errors.push({ msg: 'a', start: 0, end: 999 }))`],
    ['compile.tips[0]', `compile: editing('compile', (it) => it.tips.push({ msg: 'a' }))`],
    ['compile.printed[0]', `compile: editing('compile', () => console.error('a'))`],
    ['parseComponent.template.end', `parseComponent: editing('parseComponent', (it) => it.template.end++)`],
    ['ssrCompile.render', `ssrCompile: editing('ssrCompile', (it) => (it.render += ';'))`],
  ])('in %s is reported', (where, changes) => {
    const { status, stdout } = againstChanged(changes, ['--ssr']);
    expect([status, stdout]).toEqual([1, expect.stringContaining(`A.vue: ${where} differs\n`)]);
  });

  test('only with --whitespace condense is reported only then', () => {
    const changes = `compile: (source, options) => upstream.compile(source, { ...options, whitespace: undefined })`;
    const statusWith = (args) => againstChanged(changes, args, { 'a.html': '<p>a   b</p>' }).status;
    expect([statusWith([]), statusWith(['--whitespace', 'condense'])]).toEqual([0, 1]);
  });

  test.each([
    ['throws', 'throw new Error("no")', 'throws no'],
    ['hangs', 'for (;;);', 'does not finish in 10 s'],
  ])('because it %s on a file does not stop the rest', (_, statement, outcome) => {
    const { status, stdout } = againstChanged(
      `compile: editing('compile', (it) => { if (it.ast.tag === 'p') ${statement} })`,
    );
    expect(status).toBe(1);
    expect(stdout).toContain(`A.vue: compile differs\n  Vue:        ${outcome}\n  vtc-native: returns a result\n`);
    expect(stdout).toContain('1 identical, 1 different.');
  });
});

describe('parse, compileScript and compileStyle', () => {
  const files = {
    'A.vue': '<script>export default { props: ["a"] }</script><style>a { b: v-bind(c) }</style>',
    'B.vue': '<script>export default { props: ["a"] }</script>',
    'C.vue': '<script setup>const a = 1</script><style lang="scss">// a</style><style scoped>a {}</style>',
  };
  const changed = (original, name, edit) => `const upstream = require('${original}');
    module.exports = { ...upstream, ${name}(...args) { const it = upstream.${name}(...args); ${edit}; return it; } };`;

  test.each([
    ['A.vue: parse.script.map.mappings', 'parse', `if (it.script) it.script.map.mappings += ';'`],
    ['A.vue: parse.cssVars[1]', 'parse', `it.cssVars.push('d')`],
    ['B.vue: compileScript.bindings.a', 'compileScript', `it.bindings.a = 'data'`],
    ['B.vue: compileScript.bindings.__isScriptSetup', 'compileScript', 'it.bindings = { ...it.bindings }'],
    ['C.vue: compileScript.content', 'compileScript', `if (it.setup) it.content += ';'`],
    ['C.vue: compileScript.map.mappings', 'compileScript', `if (it.setup) it.map.mappings += ';'`],
    ['C.vue: compileScript.rewriteDefault', 'rewriteDefault', `return it + ';'`],
    ['C.vue: compileStyle[1].code', 'compileStyle', `it.code = it.code.replace('[', ' [')`],
    ['A.vue: compileStyle[0].isBroken', 'compileStyle', `it.errors.push('no')`],
  ])('are compared: %s', (where, name, edit) => {
    const folder = new Folder({ ...files, 'other.js': changed('vue/compiler-sfc', name, edit) }).link({ vue: 'vue' });
    const { status, stdout } = folder.cli(['verify', '--compiler', 'other.js']);
    expect([status, stdout]).toEqual([1, expect.stringContaining(`${where} differs\n`)]);
  });

  test('are the same where both refuse a script or a sheet', () => {
    const folder = new Folder({ 'A.vue': '<script setup>export const a = 1</script><style>a {</style>' });
    expect(folder.link({ vue: 'vue' }).cli(['verify']).stdout).toContain('1 identical, 0 different.');
  });

  test("are compared with the project's own, beside vue-template-compiler", () => {
    const folder = new Folder({
      ...files,
      'node_modules/vue/package.json': '{ "name": "vue", "version": "2.7.16" }',
      'node_modules/vue/compiler-sfc.js': changed('@vue/compiler-sfc', 'compileScript', 'delete it.bindings'),
    });
    const { stdout } = folder.link({ ...UPSTREAM, '@vue/compiler-sfc': '@vue/compiler-sfc' }).cli(['verify']);
    expect(stdout).toContain('B.vue: compileScript.bindings differs\n');
  });

  test.each([
    ['parse', '', 0],
    ['parse', `if (it.script) it.script.map.mappings += ';'`, 1],
    ['compileStyle', `it.code += ' '`, 1],
  ])("on Vue 2.6, %s is compared with component-compiler-utils' (%s)", (name, edit, status) => {
    const folder = new Folder({
      ...files,
      'node_modules/@vue/component-compiler-utils.js': changed('utils', name, edit),
    });
    folder.link({ 'vue-template-compiler': 'vue-template-compiler-2.6.14', utils: '@vue/component-compiler-utils' });
    expect(folder.cli(['verify']).status).toBe(status);
  });
});

describe('a listed difference', () => {
  // Each part of each file has the word `other`, which the changed compiler gets wrong.
  const template = (html) => `<template><div>${html}<i title="other"/></div></template>`;
  const style = (css) => `<style scoped>${css} .other {}</style>`;
  const setup = (code, html = '') => `<script setup lang="ts">\n${code}\nlet other\n</script>${template(html)}`;
  const LISTED = [
    ['compileStyle', 'only ::v-deep', style('::v-deep { .a { top: 0 } }')],
    ['compileStyle', 'only ::v-deep', style('a,\n:deep {} /* b */ ::v-deep, c {} @media print { ::v-deep{} }')],
    ['compileTemplate', 'a quote is escaped', template(`<p title='"a"'>{{ b }}</p>`)],
    ['compileTemplate', 'after a v-if with v-html', template('<p v-if="a" v-html="a"/><x-badge v-else/>')],
    [
      'compileTemplate',
      'without its components or directives; a quote',
      template(`<b id='"'><p v-if="a" v-text="a"/><b v-else-if="c">d</b><u v-else v-e><s/></u></b>`),
    ],
    ['compileTemplate', 'not JSON', template(String.raw`<p :a="'it\'s'"/>`)],
    ['compileTemplate', 'comma inside a URL', template('<img srcset="./a,b.png 1x,./c.png 2x">')],
    ['compileTemplate', '__render__', template('a __render__ b')],
    ['compileTemplate', 'TypeScript in a template', setup('let a', '{{ (a as B).c }}')],
    ['compileScript', 'dynamic argument', setup('import { a } from "a"', '<p :[a]="1"/>')],
    [
      'compileScript',
      'inherited or quoted',
      setup('interface A { a: 1 }\ninterface B extends A { b: 1 }\ndefineProps<B>()', '{{ a }}'),
    ],
    ['compileScript', 'defineOptions', setup('defineOptions({ name: "a" })')],
    ['parse', '// comment', `${setup('let a')}<style lang="scss">// v-bind(a)\n.other { top: v-bind(b) }</style>`],
  ];
  const files = Object.fromEntries(LISTED.map(([, , source], index) => [`${index}.vue`, source]));
  const verify = (edit) => {
    const other = `const upstream = require('vue/compiler-sfc');
      const spoil = (text) => text.replace(/other/g, 'wrong');
      const editing = (name, edit) => (...args) => { const it = upstream[name](...args); return { ...it, ...edit(it) }; };
      module.exports = { ...upstream, ${edit} };`;
    return new Folder({ ...files, 'other.js': other })
      .link({ vue: 'vue' })
      .cli(['verify', '--ssr', '--compiler', 'other.js']);
  };
  const linesOf = (stdout, index, step) =>
    stdout.split('\n').filter((line) => line.startsWith(`${index}.vue: ${step}`));

  test('is named, and does not fail the run', () => {
    const { status, stdout } = verify('');
    expect(stdout).toContain(`0 identical, 0 different, ${LISTED.length} different on purpose.`);
    expect(status).toBe(0);
    LISTED.forEach(([step, reason], index) => expect(linesOf(stdout, index, step).pop()).toContain(reason));
    expect(stdout).toMatch(
      /only ::v-deep\)\n {2}Vue: +reports TypeError: Cannot read .*\n {2}vtc-native: returns a result/,
    );
  });

  test('hides no other difference in the same part', () => {
    const { status, stdout } = verify(`
      compileStyle: editing('compileStyle', (it) => ({ code: spoil(it.code) })),
      compileTemplate: editing('compileTemplate', (it) => ({ code: spoil(it.code) })),
      compileScript: editing('compileScript', (it) => ({ content: spoil(it.content) })),
      parse: editing('parse', (it) => ({ styles: it.styles.map((block) => ({ ...block, content: spoil(block.content) })) })),`);
    expect(status).toBe(1);
    const stillExcused = LISTED.filter(
      ([step], index) => !linesOf(stdout, index, step).some((line) => line.endsWith(' differs')),
    );
    // Vue does not know this macro, so its script is no measure.
    expect(stillExcused.map(([, reason]) => reason)).toEqual(['defineOptions']);
  });

  test('is named where Vue throws on a script, or where its code does not parse', () => {
    const folder = new Folder({
      'A.vue': '<script setup lang="ts">import type { A } from "./a"\ndefineProps<A>()</script>',
      'a.ts': 'export interface A { b: string }',
      'B.vue': '<script setup>a b</script>',
      'C.vue': '<script>export default class extends A {}</script>',
      'd.html':
        '<p @a.ctrl.shift.alt.meta.exact="b"><template v-if="a"/><template v-else/><template v-for="a in b"/></p>',
      'e.html': '<div><p v-if="a" v-html="a"/><x-badge v-else/></div>',
    });
    const { status, stdout } = folder.link({ ...UPSTREAM, vue: 'vue' }).cli(['verify', '--ssr']);
    expect([status, stdout]).toEqual([0, expect.stringContaining('0 identical, 0 different, 5 different on purpose.')]);
    expect(stdout).toMatch(/imported or composed\)\n {2}Vue: +throws \[@vue\/compiler-sfc\] type argument/);
  });
});

test('on Vue 2.6, diagnostics are not compared', () => {
  const folder = new Folder({ 'a.html': '<p><my-item v-for="a in b" /></p>' });
  expect(folder.link({ 'vue-template-compiler': 'vue-template-compiler-2.6.14' }).cli(['verify']).status).toBe(0);
});

test("a compiler that is left from an older Vue gives way to Vue 2.7's own", () => {
  const packages = { vue: 'vue', 'vue-template-compiler': 'vue-template-compiler-2.6.14' };
  const { status, stdout } = new Folder(FILES).link(packages).cli(['verify']);
  expect([status, ...stdout.split('\n', 2)]).toEqual([
    0,
    'vue-template-compiler 2.6.14 is for another version of Vue, so it is not used.',
    'Comparing with vue/compiler-sfc 2.7.16.',
  ]);
  expect(stdout).not.toContain('built for');
});

test('a package of a monorepo that has another Vue is pointed out', () => {
  const legacy = { 'legacy/C.vue': FILES['A.vue'], 'legacy/node_modules/vue/index.js': '' };
  legacy['legacy/node_modules/vue/package.json'] = '{ "name": "vue", "version": "2.6.10" }';
  const { stdout } = new Folder({ ...FILES, ...legacy }).link({ vue: 'vue' }).cli(['verify']);
  expect(stdout).toContain('Some of the files are built for Vue 2.6.10, but were compared for 2.7.16. Run verify from');
});

describe('vtc-native under an alias', () => {
  const ALIAS = { 'vue-template-compiler': 'vtc-native' };
  const REFUSAL = { status: 2, stdout: '', stderr: expect.stringContaining('is vtc-native itself') };

  test('is refused', () => {
    const folder = new Folder(FILES).link({ ...ALIAS, vue: 'vue-2.6.14' });
    expect(folder.cli(['verify'])).toEqual(REFUSAL);
    expect(folder.cli(['verify', '--compiler', 'vue-template-compiler/build'])).toEqual(REFUSAL);
  });

  test('is refused behind a wrapper', () => {
    const folder = new Folder({ ...FILES, 'wrapper.js': `module.exports = { ...require('vtc-native') };` });
    expect(folder.link({ 'vtc-native': 'vtc-native' }).cli(['verify', '--compiler', './wrapper'])).toEqual(REFUSAL);
  });

  test("gives way to Vue 2.7's own compiler", () => {
    const { status, stdout } = new Folder(FILES).link({ ...ALIAS, vue: 'vue' }).cli(['verify']);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/is vtc-native itself.*\nComparing with vue\/compiler-sfc/),
    ]);
  });
});

test.each([
  [[], 'Found neither vue-template-compiler nor Vue 2.7'],
  [['--compiler', './missing'], 'Cannot find the compiler "./missing"'],
  [['--compiler', './empty.js'], 'is not a Vue 2 compiler'],
])('with no compiler (%j), says so', (args, message) => {
  const run = new Folder({ ...FILES, 'empty.js': '' }).cli(['verify', ...args]);
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
