'use strict';

const fs = require('fs');
const os = require('os');
const path = require('path');
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping');
const esbuild = require('esbuild');
const { native } = require('../../lib/backend/native');
const { compileComponent } = require('../../sfc');
const { published } = require('../support/upstream');

const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-component-')));
afterAll(() => fs.rmSync(folder, { recursive: true }));
const FILE = path.join(folder, 'App.vue');

const compile = (source, options) =>
  compileComponent({ source, filename: FILE, id: 'ab', sourceMap: true, ...options });

function evaluate({ code, lang, errors }, modules) {
  expect(errors).toEqual([]);
  const tsconfigRaw = { compilerOptions: { experimentalDecorators: true } };
  const module = { exports: {} };
  const built = esbuild.transformSync(code, { loader: lang, format: 'cjs', tsconfigRaw });
  new Function('module', 'require', built.code)(module, (request) => modules[request]);
  return module.exports;
}

/** The tag, attributes and text that a component renders. */
function rendered(result, Vue = require('vue'), modules = {}) {
  const { default: component } = evaluate(result, { vue: Vue, ...modules });
  let vnode = new Vue({ render: (h) => h(component, { props: { given: 'prop' } }) })._render();
  if (vnode.componentOptions) vnode = new vnode.componentOptions.Ctor({ propsData: { given: 'prop' } })._render();
  const textOf = (it) => it.text ?? (it.children ?? []).map(textOf).join('');
  const scope = vnode.fnScopeId ?? vnode.context.$options._scopeId;
  return { tag: vnode.tag, text: textOf(vnode), attrs: vnode.data?.attrs, scope };
}

/** The file, line and column that the first `text` in the code leads to. */
function originOf({ code, map }, text) {
  const lines = code.slice(0, code.indexOf(text)).split('\n');
  const found = originalPositionFor(new TraceMap(map), { line: lines.length, column: lines.at(-1).length });
  return `${path.basename(found.source)}:${found.line}:${found.column + 1}`;
}

const placesOf = (problems) => problems.map((it) => `${path.basename(it.filename)}:${it.line}:${it.column}`);

describe.each([
  ['2.6.10', 'vue-2.6.10'],
  ['2.6.14', 'vue-2.6.14'],
  ['2.7.16', 'vue'],
])('in Vue %s', (vueVersion, name) => {
  const Vue = require(name);
  const DATA = 'data: () => ({ a: { b: 1 } })';

  test.each([
    ['an object', `<script>export default { ${DATA} } // no line feed</script>`],
    ['a constructor', `<script>import Vue from 'vue'\nexport default Vue.extend({ ${DATA} })</script>`],
    ['a listed export', `<script>const it = { ${DATA} }; export { it as default }</script>`],
    ['TypeScript', `<script lang="ts">export default { ${DATA} } as object</script>`],
    [
      'a decorated class',
      `<script lang="ts">const C = (): any => ({ ${DATA} })\n@C\nexport default class A {}</script>`,
    ],
    ['a script in another file', '<script src="./a.js"/>'],
  ])('%s gets its template and scope', (_, script) => {
    const result = compile(`<template><p>{{ a?.b }}</p></template>${script}<style scoped></style>`, { vueVersion });
    const modules = { './a.js': { data: () => ({ a: { b: 1 } }) } };
    expect(rendered(result, Vue, modules)).toEqual({ tag: 'p', text: '1', scope: 'data-v-ab' });
  });

  test('a bare subclass leaves the options of its base alone', () => {
    const Base = Vue.extend({});
    const script = "<script>import Base from 'base'\nexport default class extends Base {}</script>";
    const result = compile(`${script}<template><p/></template><style scoped></style>`);
    expect(rendered(result, Vue, { base: Base })).toMatchObject({ tag: 'p', scope: 'data-v-ab' });
    expect([Base.options.render, Base.options._scopeId]).toEqual([undefined, undefined]);
  });

  test('a functional template needs no script', () => {
    const result = compile('<template functional><p>{{ props.given }}</p></template><style scoped/>', { vueVersion });
    expect(rendered(result, Vue)).toEqual({ tag: 'p', text: 'prop', scope: 'data-v-ab' });
  });
});

test("the module keeps the script's exports, and imports nothing else", () => {
  const result = compile(
    '<script>export const a = 1</script><script setup>const b = 2</script><template><p>{{ a + b }}</p></template>',
  );
  expect(evaluate(result, {}).a).toBe(1);
  expect(rendered(result).text).toBe('3');
  expect(result.code).not.toContain('import');
});

test('a script with no default export, and an empty file, give a component', () => {
  expect(evaluate(compile('<script>export const a = 1</script>'))).toMatchObject({ default: {}, a: 1 });
  expect(evaluate(compile('')).default).toEqual({});
});

test('assets become imports, and text that looks like one stays text', () => {
  const source = `<template><img src="./a.png" :alt="require('./a.png')" :id="require( 'b\\'' )" title="require('c')"></template>`;
  const result = compile(source, { template: { transformAssetUrls: true } });
  const { attrs } = rendered(result, undefined, { './a.png': 'A', "b'": 'B' });
  expect(attrs).toEqual({ src: 'A', alt: 'A', id: 'B', title: "require('c')" });
  expect(result.code.match(/^import /gm)).toHaveLength(2);
  expect(compile(source, { template: { importAssets: false } }).code).not.toContain('import');
});

test.each([
  '<script>export default { name: "unused" }</script>',
  '<script setup lang="ts">const a = "unused"</script>',
])('a bundler drops the unused %s', (script) => {
  const { code } = compile(`<template><p><b>unused</b></p></template>${script}<style scoped/>`, { isProduction: true });
  fs.writeFileSync(path.join(folder, 'a.ts'), code);
  const bundle = (contents) =>
    esbuild.buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, write: false, external: ['vue'] });
  expect(bundle("import a from './a.ts'; use(a)").outputFiles[0].text).toContain('unused');
  expect(bundle("import a from './a.ts'").outputFiles[0].text).not.toContain('unused');
});

test('plain CSS is compiled, and other styles and custom blocks come back as they are', () => {
  const { styles, customBlocks } = compile(
    '<script setup>const c = 1</script><style scoped>a{color:v-bind(c)}</style><style lang="scss">a{b{}}</style>' +
      '<style src="./a.css" module/><i18n locale="de">{}</i18n>',
  );
  expect(styles).toMatchObject([
    { isCompiled: true, scoped: true, code: 'a[data-v-ab]{color:var(--ab-c)}' },
    { isCompiled: false, lang: 'scss', code: 'a{b{}}' },
    { isCompiled: false, src: './a.css', module: true, map: undefined },
  ]);
  expect(customBlocks).toMatchObject([{ type: 'i18n', content: '{}', attrs: { locale: 'de' } }]);
});

test('the usual component takes one native call, also with a tip', () => {
  const names = Object.keys(native).filter((name) => typeof native[name] === 'function');
  const spies = names.map((name) => jest.spyOn(native, name));
  const { tips } = compile(
    '<template><div><a-b v-for="a in 2"/></div></template><script setup>const c = 1</script><style scoped>a{}</style>',
  );
  const called = names.flatMap((name, index) => spies[index].mock.calls.map(() => name));
  jest.restoreAllMocks();
  expect([called, placesOf(tips)]).toEqual([['compileComponent'], ['App.vue:1:21']]);
});

describe.each([
  ['LF', (text) => text],
  ['CRLF and a BOM', (text) => `\uFEFF${text.replace(/\n/g, '\r\n')}`],
])('in a file with %s', (_, save) => {
  test.each([
    ['the template', '<template>\n  <p>\n    <b :a="a b"/>\n  </p>\n</template>', '3:8'],
    ['a plain script', '<script>\n  const é = "😀"\n  export default { a b }\n</script>', '3:22'],
    ['a script that loses its indentation', '<script>\n  let a\n  export default { a b }\n</script>', '3:22', '2.6.14'],
    ['<script setup>', '<script setup>\nconst a = 1\nawait a\n</script>', '3:1'],
    ['<script setup> before Vue 2.7', '\n<script setup>a()</script>', '2:15', '2.6.14'],
    ['scripts in two languages', '<script>a()</script>\n<script setup lang="ts">a()</script>', '2:25'],
    ['a quoted default export', '<script>const a = {}\nexport { a as "default" }</script>', '2:15'],
    ['a namespace as the default', '<script>\nexport * as default from "a"</script><script setup>a()</script>', '2:13'],
    ['CoffeeScript', '\n<script lang="coffee">a 1</script>', '2:23'],
    ['a style', '<style>\n  a { top: 0 }\n  b {\n</style>', '3:3'],
    ['a v-bind()', '<script>export default {}</script>\n<style>\n  a { top: v-bind(a b) }\n</style>', '3:12'],
    ['Pug', '<template lang="pug">\ndiv\n  p(a=]\n  b\n</template>', '3:3'],
    ['a missing src', '\n<template src="./none.html"/>', '2:1'],
  ])('an error in %s is located', (_, source, place, vueVersion = undefined) => {
    const { code, errors } = compile(save(source), { vueVersion });
    expect([code, placesOf(errors)]).toEqual(['', [`App.vue:${place}`]]);
  });

  test.each([
    ['by itself', {}],
    ['on Vue 2.6', { vueVersion: '2.6.14' }],
    ['with strict', { strict: true }],
    ['with a hook', { template: { compilerOptions: { modules: [{ postTransformNode() {} }] } } }],
  ])('the map covers the script and the template %s', (_, options) => {
    const source =
      '<template>\n  <p>😀 {{ user }}</p>\n</template>\n<script>\n  export default { é: make() }\n</script>';
    const result = compile(save(source), options);
    expect([originOf(result, 'make'), originOf(result, '_vm.user')]).toEqual(['App.vue:5:23', 'App.vue:2:12']);
  });
});

describe('a template that needs JavaScript', () => {
  const SETUP = '<script setup>\nconst word = "hi"\n</script>\n';

  test('Pug sees the bindings, leads to its start, and names what it includes', () => {
    fs.writeFileSync(path.join(folder, 'part.pug'), 'b(v-else) {{ word }}');
    const result = compile(`${SETUP}<template lang="pug">\np\n  i(v-if="0")\n  include part\n</template>`);
    expect([rendered(result).text, originOf(result, '_setup.word')]).toEqual(['hi', 'App.vue:5:1']);
    expect(result.dependencies).toEqual([path.join(folder, 'part.pug')]);
  });

  test('a src is read, and has its own place in the map and in errors', () => {
    const file = path.join(folder, 'a.html');
    fs.writeFileSync(file, '\uFEFF<p>\n  {{ word as string }}</p>');
    const result = compile(`${SETUP}<template src="./a.html"/>`);
    expect([rendered(result).text.trim(), result.dependencies]).toEqual(['hi', [file]]);
    expect([originOf(result, 'word'), originOf(result, '_setup.word')]).toEqual(['App.vue:2:7', 'a.html:2:6']);

    const load = (src) => ({ filename: `/real/${src.slice(2)}`, source: '<p\n :a="a b"/>' });
    const { errors, dependencies } = compile('<template src="@/b.html"/>', { template: { load } });
    expect([placesOf(errors), dependencies]).toEqual([['b.html:2:2'], ['/real/b.html']]);
  });

  test.each([
    ['a hook', { compilerOptions: { modules: [{ postTransformNode: (element) => void (element.tag = 'q') }] } }],
    ['another compiler', { compiler: { compile: (html, it) => published().compile(html.replace(/p>/g, 'q>'), it) } }],
  ])('%s sees it, with the bindings', (_, template) => {
    const result = compile(`${SETUP}<template><p>{{ word }}</p></template>`, { template });
    expect(rendered(result)).toMatchObject({ tag: 'q', text: 'hi' });
  });

  test('strict names its rule, and reports errors in production', () => {
    const { tips } = compile('<template><p>{{ window.a }}</p></template><script>export default {}</script>', {
      strict: true,
    });
    expect(tips).toMatchObject([{ line: 1, rule: expect.any(String), msg: expect.stringContaining('window') }]);
    expect(compile('<template><p/><p/></template>', { strict: true, isProduction: true }).errors).toHaveLength(1);
  });
});

describe('a script that takes a second try', () => {
  const withType = (lang, from) =>
    `<script setup lang="${lang}">import type { P } from '${from}'\ndefineProps<P>()</script>` +
    '<template><p>{{ given }}</p></template>';

  test.each(['ts', 'typescript'])('finds an imported type with lang="%s"', (lang) => {
    fs.writeFileSync(path.join(folder, 'props.ts'), 'export interface P { given: string }');
    expect(rendered(compile(withType(lang, './props'))).text).toBe('prop');
  });

  test('lists where a missing file of types would be', () => {
    const { errors, dependencies } = compile(withType('ts', './later'));
    expect(placesOf(errors)).toEqual(['App.vue:2:13']);
    expect(dependencies).toContain(path.join(folder, 'later.ts'));
  });

  test('returns its error, and prints nothing', () => {
    const warn = jest.spyOn(console, 'warn');
    const { errors } = compile('<script>export default {}</script>\n<style>p { top: v-bind(a b) }</style>');
    const printed = [...warn.mock.calls];
    warn.mockRestore();
    expect([placesOf(errors), printed]).toEqual([['App.vue:2:17'], []]);
  });
});

test("syntax that only Babel reads goes to Vue's compiler", () => {
  const source = '<script>\nexport default { a: (b: any) }</script><template><p>{{ c }}</p></template>';
  const result = compile(source, { script: { babelParserPlugins: ['flow'] } });
  expect(result.code).toContain('const _sfc_main = { a: (b: any) }');
  expect([originOf(result, 'const'), originOf(result, '_vm.c')]).toEqual(['App.vue:2:1', 'App.vue:2:56']);
});

test('a partial module holds only the parts that were asked for', () => {
  const source = '<script lang="ts">\nexport default {}</script><template><p/></template><style scoped>a{}</style>';
  const apart = compile(source, { partial: { scriptLangs: [''] } });
  expect(apart.code).toMatch(/^var _sfc_render/);
  expect(apart.code).not.toContain('export');
  expect(apart).toMatchObject({
    lang: 'js',
    script: { isInCode: false, code: '\nexport default {}' },
    styles: [{ code: 'a{}' }],
  });
  expect(originOf(apart.script, 'default')).toBe('App.vue:2:8');

  const inside = compile(source, { partial: { scriptLangs: ['ts'], templateLangs: [] } });
  expect(inside).toMatchObject({ lang: 'ts', code: '\nconst _sfc_main = {}\n', template: { isInCode: false } });
});

test.each([
  [undefined, 'The options must be an object'],
  [{}, 'The option "source" must be a string'],
  [{ source: '', template: true }, 'The option "template" must be an object'],
  [{ source: '', partial: {} }, 'The option "partial.scriptLangs" must be an array of strings'],
])('the options %j are refused', (options, message) => expect(() => compileComponent(options)).toThrow(message));
