'use strict';

const { parse: parseWithBabel } = require('@babel/parser');
const { componentFunctionsFor } = require('../../lib/sfc/component-functions');
const { componentDifference, judgeComponent } = require('../support/components');
const { observe, published } = require('../support/upstream');

const upstream = published('sfc');
const script = (code, attributes = '') => `<script${attributes}>${code}</script>\n`;
const setup = (code, attributes = '') => script(code, ` setup${attributes}`);
const withTemplate = (source) => `<template><p/></template>${source}`;
const TS = ' lang="ts"';

/** The functions of a project whose compiler-sfc tells when it is loaded. */
function project(vueVersion = '2.7.16', compilerSfc = upstream) {
  const loadCompilerSfc = jest.fn(() => compilerSfc);
  const functions = componentFunctionsFor({ vueVersion, loadCompilerSfc });
  const descriptorOf = (source, filename = 'App.vue') => functions.parse({ source, filename });
  const compile = (source, options) => functions.compileScript(descriptorOf(source), { id: 'a', ...options });
  return { ...functions, loadCompilerSfc, descriptorOf, compile };
}

const { compile, compileScript, descriptorOf, parse, rewriteDefault } = project('2.7.16', null);

function errorOf(source, options) {
  try {
    compile(source, options);
  } catch (error) {
    return error;
  }
  throw new Error('It compiled.');
}

describe('with no compiler-sfc in the project', () => {
  test('<script setup> becomes a component', () => {
    const source = `<template><Child :a="count"/></template>\n${setup(
      `
import Child from './Child.vue'
import { ref } from 'vue'
const props = withDefaults(defineProps<{ size?: number }>(), { size: 1 })
const count = ref(0)
`,
      TS,
    )}`;
    const { content, bindings, imports } = compile(source);
    expect(content).toContain('size: { type: Number, required: false, default: 1 }');
    expect(content).toContain('return { __sfc: true,props, count, Child }');
    expect(bindings).toEqual({
      size: 'props',
      Child: 'setup-const',
      ref: 'setup-const',
      props: 'setup-const',
      count: 'setup-ref',
    });
    expect([imports.Child.isUsedInTemplate, imports.ref.isUsedInTemplate]).toEqual([true, false]);
    expect(componentDifference({ source })).toBeUndefined();
  });

  test.each([
    ['JavaScript', '', 'export default { props: ["a"], data: () => ({ x: 1 }), methods: { b() {} } }'],
    ['JSX', ' lang="jsx"', 'export default { props: { a: String }, methods: { b() { return <p/> } } }'],
    ['TypeScript', TS, '@d class C { @e f!: F }\nexport default { props: ["a"], methods: { b(c: C) {} } }'],
  ])('the bindings of a plain script in %s are listed', (_, attributes, code) => {
    expect(compile(script(code, attributes)).bindings).toEqual({ a: 'props', b: 'options' });
    expect(componentDifference({ source: script(code, attributes) })).toBeUndefined();
  });

  test.each([
    [script('export default {}'), '(_vm.c)'],
    [setup('const c = 1'), '(_setup.c)'],
  ])('v-bind() in a style adds its code to %s', (block, expression) => {
    const source = withTemplate(`${block}<style>a { color: v-bind(c) }</style>`);
    expect(compile(source).content).toContain(`"a-c": ${expression}`);
    expect(componentDifference({ source })).toBeUndefined();
  });

  test('the map has the methods of upstream’s', () => {
    const source = setup('const é = 1');
    const theirs = upstream.compileScript(upstream.parse({ source, filename: 'App.vue' }), { id: 'a' }).map;
    const { map } = compile(source);
    expect([String(map), map.toUrl()]).toEqual([String(theirs), theirs.toUrl()]);
  });

  test('an imported macro gets upstream’s warning, once and not in production', () => {
    const source = setup('import { defineExpose } from "vue"');
    const theirs = observe('development', () => upstream.compileScript(upstream.parse({ source }), { id: 'a' }));
    expect(theirs.printed).toHaveLength(1);
    const printed = ['production', 'development', 'development'].map((mode) => observe(mode, () => compile(source)));
    expect(printed.map((it) => it.printed)).toEqual([[], theirs.printed, []]);
  });
});

describe('errors', () => {
  test.each([
    ['defineProps(); defineProps()', 'duplicate defineProps() call'],
    ['defineExpose(); defineExpose()', 'duplicate defineExpose() call'],
    ['defineEmits<() => void>([])', 'cannot accept both'],
    ['defineProps<Imported>()', 'must be a literal type'],
    ['defineEmits<string>()', 'must be a function type'],
    ['withDefaults(a, {})', 'first argument'],
    ['withDefaults(defineProps([]), {})', 'type-based'],
    ['withDefaults(defineProps<{}>(), a)', '2nd argument'],
    ['const a = 1; defineProps({ b: { default: a } })', 'locally declared'],
    ['import c from "a" ¶ import { b as c } from "b"', 'different imports'],
    ['const a = [await b]', 'top level await'],
    ['export const a = 1', 'ES module exports'],
    ['ref: a = 1', 'ref sugar'],
  ])('%s keeps Vue’s message', (code, reason) => {
    const [own, plain = ''] = code.split('¶').reverse();
    const source = withTemplate(script(plain, TS) + setup(own, TS));
    expect(errorOf(source).reason).toContain(reason);
    expect(componentDifference({ source })).toBeUndefined();
  });

  test.each(['\n', '\r\n'])('a syntax error is at the file’s line, with %j between lines', (newline) => {
    const source = `<template>😀${'\n'.repeat(40)}</template>\n${setup('\nconst a =\n)\n')}`.replace(/\n/g, newline);
    const error = errorOf(source);
    expect(error).toBeInstanceOf(SyntaxError);
    expect(source.slice(error.start, error.end)).toBe(')');
    expect(error.loc).toEqual({ line: 44, column: 0 });
    expect(error.message.split('\n').slice(0, 7)).toEqual([
      '[@vue/compiler-sfc] Unexpected token (44:0)',
      '',
      'App.vue',
      '42 |  <script setup>',
      '43 |  const a =',
      '44 |  )',
      '   |  ^',
    ]);
  });

  test('one of Vue’s errors at the end of a CRLF file returns', () => {
    const source = `${'\r\n'.repeat(20)}${setup('\r\nexport const a = [\r\n' + '1,\r\n'.repeat(30) + ']')}`;
    expect(errorOf(source).reason).toContain('ES module exports');
  });

  test('a v-bind() that is no expression is named and placed', () => {
    const source = `${setup('')}<style>a { b: v-bind(c); d: v-bind('e f') }</style>`;
    const error = errorOf(source);
    expect(error.reason).toMatch(/^v-bind\(e f\) in <style> is not a JavaScript expression/);
    expect(error.start).toBe(source.lastIndexOf('v-bind'));
  });

  test('nesting past the limit is an error, and not an overflow', () => {
    expect(errorOf(setup(`a = ${'['.repeat(100_000)}${']'.repeat(100_000)}`)).reason).toMatch(/deep|nest/);
  });

  test.each([
    ['does not parse', script('export default {')],
    ['is in another language', script('a = -> b', ' lang="coffee"')],
    ['is nested too deeply', script(`export default ${'['.repeat(100_000)}${']'.repeat(100_000)}`)],
  ])('a plain script that %s comes back unchanged', (_, source) => {
    expect(compile(source)).toBe(descriptorOf(source).script);
  });
});

describe('where upstream throws, hangs or writes broken code', () => {
  const loop = '<template><p v-for="({ id: key = first }, index) in  (list)"/></template>';

  test.each([
    [loop + setup('import { first, list, key } from "a"', TS), 'true,first, list }'],
    [`<template>{{ a ? b satisfies C : 1 }}</template>${setup('import { b, C } from "a"', TS)}`, 'true,b }'],
    [script('export default make()') + setup(''), 'const __default__ = make()'],
    [script('export declare const a: 1', TS) + setup('let b', TS), 'true,b }'],
    [setup('defineEmits<{ (): void; (e: "a"): void }>()', TS), 'emits: ["a"]'],
    [setup('let a') + script(''), 'true,a }'],
    [`${setup('let a')}<script src="./a"/>`, 'true,a }'],
    ['<script setup/>', 'true, }'],
  ])('%s compiles', (source, part) => {
    const { content } = compile(source);
    expect(content).toContain(part);
    parseWithBabel(content, { sourceType: 'module', plugins: ['typescript'] });
    expect(judgeComponent({ source })).toEqual({ outcome: 'same' });
  });

  test('a quote in the file’s name stays text', () => {
    expect(compileScript(descriptorOf(setup(''), "it's.vue")).content).toContain("__name: 'it\\'s',");
  });

  test.each([{ pad: 'line' }, { pad: 'space' }, { deindent: true }])('%j changes nothing', (compilerParseOptions) => {
    const source = `<template>\n<p/>\n</template>\n${setup('\n  import a from "a"\n  defineProps(["b"])\n')}`;
    const descriptor = parse({ source, filename: 'App.vue', compilerParseOptions });
    expect(compileScript(descriptor).content).toBe(compile(source).content);
  });

  test('a comment may follow `as default`', () => {
    expect(rewriteDefault('export { a as default /* b */, c }', 'd')).toBe('export {  c }\nconst d = a');
  });

  test('removing the template forces a reload if an import was unused', () => {
    const { shouldForceReload } = descriptorOf(setup('import a from "a"'));
    expect([true, false].map((it) => shouldForceReload({ a: { isUsedInTemplate: it } }))).toEqual([false, true]);
  });
});

describe('where the parsers disagree', () => {
  test.each(['let a; let a', 'export { a }', 'break', 'with (a) {}', 'delete a', 'function f(a, a) {}'])(
    'only Babel rejects %s, which is left for the bundler to report',
    (code) => {
      const source = script(`${code}\nexport default { props: ["b"] }`);
      expect(compile(source).bindings).toEqual({ b: 'props' });
      expect(judgeComponent({ source })).toEqual({ outcome: 'a script that only Babel rejects' });
    },
  );

  test.each(['function f(a?: 1, b: 2) {}', 'class A { abstract b(): 1 }', 'let a!: 1 = 1'])(
    'what only TypeScript’s checker rejects is compiled: %s',
    (code) => {
      expect(compile(setup(code, TS)).content).toContain(code);
    },
  );
});

describe('a bare > or } in the text of JSX, which Babel 7 accepts', () => {
  const code = 'const a = <b c={d > 1}>é -> } <i>></i>{e}}</b>';

  test.each([
    ['<script setup>', setup(`${code}\ndefineProps(["p"])`)],
    ['TSX', setup(`${code}\ndefineProps<{ p: string }>()`, ' lang="tsx"')],
    ['a plain script', script(`${code}\nexport default { props: ["p"] }`)],
  ])('stays as it is in %s', (_, source) => {
    expect(compile(source)).toMatchObject({ content: expect.stringContaining(code), bindings: { p: 'props' } });
    expect(judgeComponent({ source: withTemplate(source) })).toEqual({ outcome: 'same' });
  });

  test('does not hide a real mistake, or move it', () => {
    expect(errorOf(setup(`${code}\nconst = 1`)).loc).toEqual({ line: 2, column: 6 });
  });
});

test.each([
  '@Component\nexport default class A extends Vue {}',
  'export default @Component class extends Vue {}',
  'class A extends Vue { @Prop() b }\nexport default A',
  'export default class A extends Vue { @Watch("b") c() {} }',
])('a class component in JavaScript gives no bindings, unless a plugin allows decorators: %s', (code) => {
  const source = withTemplate(script(code));
  expect(compile(source)).toBe(descriptorOf(source).script);
  expect(compile(`${source}<style>a { top: v-bind(b) }</style>`)).not.toHaveProperty('bindings');
  expect(compile(script(code), { babelParserPlugins: ['decorators-legacy'] }).bindings).toEqual({});
});

test('JSX may hold a sequence, which only TypeScript forbids, and JavaScript may not hold types', () => {
  expect(componentDifference({ source: withTemplate(setup('const a = <b c={d, e}/>')) })).toBeUndefined();
  expect(errorOf(setup('const a = b as C'))).toBeInstanceOf(SyntaxError);
});

test('a quote before an interpolation does not hide an import', () => {
  expect(compile(`<template>"{{ a }}</template>${setup('import a from "a"')}`).imports.a.isUsedInTemplate).toBe(true);
});

describe('what is left to the project’s compiler-sfc', () => {
  test('the trees are Babel’s, parsed when first read', () => {
    const { loadCompilerSfc, compile } = project();
    const source = script('export default {}') + setup('const a = 1');
    const [block, theirs] = [compile(source), upstream.compileScript(upstream.parse({ source }), { id: 'a' })];
    expect(loadCompilerSfc).not.toHaveBeenCalled();
    expect([block.scriptAst, block.scriptSetupAst]).toEqual([theirs.scriptAst, theirs.scriptSetupAst]);
    expect(block.scriptAst).toBe(block.scriptAst);
    const copy = Object.defineProperties({}, { ...Object.getOwnPropertyDescriptors(block) });
    for (const it of [copy, new Proxy(block, {})]) expect(it.scriptSetupAst).toBe(block.scriptSetupAst);
    expect(Object.assign(block, { scriptAst: [] })).toMatchObject({ scriptAst: [], scriptSetupAst: [{}] });
    expect(compile(setup('')).scriptAst).toBeUndefined();
  });

  test('syntax that oxc lacks, and only if a script has it', () => {
    const { loadCompilerSfc, compile, rewriteDefault } = project();
    const babelParserPlugins = [['pipelineOperator', { proposal: 'fsharp' }]];
    expect(compile(setup('const a = f(b)'), { babelParserPlugins }).bindings).toEqual({ a: 'setup-maybe-ref' });
    expect(loadCompilerSfc).not.toHaveBeenCalled();
    expect(compile(setup('const a = b |> f'), { babelParserPlugins }).content).toContain('b |> f');
    expect(compile(script('export default { props: ["a"], b: c |> f }'), { babelParserPlugins }).bindings.a).toBe(
      'props',
    );
    expect(rewriteDefault('export { a as default }; let a = b |> f', 'c', babelParserPlugins)).toMatch(/c = a$/);
    expect(() => compile(setup('const a = b |> f'), { babelParserPlugins: ['jsx'] })).toThrow('(1:');
  });

  test('decorators in an object literal, where they are allowed', () => {
    const { loadCompilerSfc, compile, rewriteDefault } = project();
    const babelParserPlugins = ['decorators-legacy'];
    const options = 'export const a = 1\nexport default { props: { b: { default: 1 } }, methods: { @c(1) d() {} } }';
    expect(compile(script(options)).bindings).toBeUndefined();
    expect(compile(script('@C class A { b( }', TS)).bindings).toBeUndefined();
    expect(loadCompilerSfc).not.toHaveBeenCalled();
    expect(compile(script(options), { babelParserPlugins }).bindings).toEqual({ b: 'props', d: 'options' });
    expect(compile(`${script(options, TS)}<style>a { top: v-bind(b) }</style>`).content).toContain('_useCssVars(');
    expect(compile(`<!-- 😀 -->${script(options, TS)}${setup('let e', TS)}`).bindings.d).toBe('options');
    expect(rewriteDefault(options, 'f', babelParserPlugins)).toContain('const f = {');
  });

  test('whether a release before 2.7.14 would keep an import that it dropped', () => {
    const { descriptorOf } = project('2.7.0', published('sfc-2.7.0'));
    const { shouldForceReload } = descriptorOf(`<template><p @focus="a"/></template>${setup('let a', TS)}`);
    const dropped = (name) => ({ [name]: { isUsedInTemplate: false } });
    expect(['vFocus', 'b'].map((name) => shouldForceReload(dropped(name)))).toEqual([true, false]);
  });

  test('new code for a release before 2.7.14', () => {
    const early = project('2.7.13', published('sfc-2.7.13'));
    expect(early.compile(script('export default { props: ["a"] }')).bindings).toEqual({ a: 'props' });
    expect(early.loadCompilerSfc).not.toHaveBeenCalled();
    expect(early.compile(setup('let a')).bindings).toEqual({ a: 'setup-let' });
    expect(early.loadCompilerSfc).toHaveBeenCalled();
    expect(() => project('2.7.13', null).compile(setup(''))).toThrow('leaves <script setup> before Vue 2.7.14 to');
  });
});
