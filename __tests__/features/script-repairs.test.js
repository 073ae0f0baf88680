/** @jest-environment jsdom */
'use strict';

// Components that Vue 2.7's compiler breaks. Each is mounted as we compile it, and as Vue does.

const fs = require('fs');
const path = require('path');
const { repairCodes } = require('../../lib/backend/native');
const { componentFunctionsFor } = require('../../lib/sfc/component-functions');
const { REPAIRS } = require('../../lib/sfc/repairs');
const { compileComponent, compileTemplate } = require('../../sfc');
const { build, evaluate, folderWith, mount } = require('../support/evaluate');
const { published } = require('../support/upstream');

const lines = fs.readFileSync(path.join(__dirname, '../cases/components.jsonl'), 'utf8').trim().split('\n');
// Vue warns of a component that has the name of an element.
const CASES = Object.fromEntries(
  lines.map((line) => JSON.parse(line.replace("name: 'a'", "name: 'Ab'"))).map((it) => [it.name, it]),
);

const script = (code, attributes = '') => `<script lang="ts"${attributes}>\n${code}\n</script>\n`;
const setup = (code) => script(code, ' setup');
const showing = (expression, scripts) => ({ source: `${scripts}<template><p>{{ ${expression} }}</p></template>` });
const tinted = (scripts) => ({ source: `${scripts}<template><p/></template><style>p { color: v-bind(tint) }</style>` });

const DECORATOR = `import Vue from 'vue'\nconst Component = (it) => Vue.extend({ data: () => ({ tint: 'red', n: 1 }) })\n`;
const ATTRS = { label: 'L', size: 2, 'aria-label': 'A', a: 'a' };

const text = (expected) => (vm) => expect(vm.$el.textContent).toBe(expected);
const isRed = (vm) => expect(vm.$el.getAttribute('style')).toMatch(/^--x-\w*tint: red;$/);
const mounts = (vm) => expect(vm.$el.tagName).toBe('P');

/** The repair, the name of a shared case or a component, and what must hold once it is mounted. */
const REPAIRED = [
  ['type-in-plain-script', 'macro-type-in-plain-script', text('L')],
  [
    'type-in-plain-script',
    showing('1', script('type E = (e: "a") => void') + setup('const emit = defineEmits<E>()')),
    text('1'),
  ],
  ['defaults-of-no-props', 'defaults-of-no-props', mounts],
  ['macro-beside-default-import', 'macro-beside-default-import', text('2.7.16')],
  ['macros-in-one-declaration', 'macros-in-one-declaration', text('1')],
  ['macro-text', showing('expose', setup('const expose = 1\ndefineExpose({ expose })')), text('1')],
  ['macro-text', showing('n', setup('withDefaults(defineProps<{ n?: number }>(), { n: (0, 3) })')), text('3')],
  [
    'macro-text',
    showing('f(2)', setup('withDefaults(defineProps<{ f?: (n) => 1 }>(), { f(n) { return n } })')),
    text('2'),
  ],
  ['joined-statements', showing('n', setup('let n = 1\ndefineProps()\n;[2].forEach((it) => (n = it))')), text('2')],
  ['default-export', 'default-among-exports', text('1')],
  ['default-export', 'default-in-parentheses', text('1')],
  ['default-export', 'unnamed-class', mounts],
  ['default-export', showing('n', script(`${DECORATOR}@Component\nexport default class extends Vue {}`)), text('1')],
  ['default-export', showing('n', script(`${DECORATOR}@Component export default class A {}`)), text('1')],
  ['default-export', showing('n', script(`${DECORATOR}export default @Component class A {}`)), text('1')],
  ['default-export', showing('n', script(`${DECORATOR}@Component\nexport default abstract class A {}`)), text('1')],
  ['default-export', showing('n', script('/* a */ export default { data: () => ({ n: 1 }) }')), text('1')],
  ['resolved-type', 'imported-props-type', text('L')],
  ['resolved-type', 'composed-props-type', text('L2')],
  [
    'resolved-type',
    showing('p.myN', setup(`const p = withDefaults(defineProps<Partial<{ 'my-n': 1 }>>(), { 'my-n': 1 })`)),
    text('1'),
  ],
  ['overlooked-prop', 'inherited-prop-that-is-read', text('L')],
  ['overlooked-prop', 'imported-base-that-is-read', text('L')],
  ['overlooked-prop', 'quoted-prop-that-is-read', text('A')],
  [
    'define-options',
    'define-options',
    (vm) => expect([vm.$options.name, vm.$el.attributes.length]).toEqual(['Badge', 0]),
  ],
  ['define-options', showing('$options.name + N', setup('const N = "x"\ndefineOptions({ name: N })')), text('xx')],
  [
    'define-options',
    showing(
      '$options.a + $options.b',
      '<script>export default { a: 1, b: 1 }</script><script setup>defineOptions({ b: 2 })</script>',
    ),
    text('3'),
  ],
  ['define-slots', showing('slots.default()[0].text', setup('const slots = defineSlots<{}>()')), text('child')],
  [
    'overlooked-import',
    'import-in-dynamic-argument',
    (vm) => expect(Object.keys(vm._vnode.data.on)).toEqual(['click']),
  ],
  ['overlooked-import', 'import-in-css', isRed],
  ['unset-css-vars', 'css-variable-on-constructor', isRed],
  ['unset-css-vars', tinted(script(`${DECORATOR}@Component\nexport default class A extends Vue {}`)), isRed],
  [
    'unset-css-vars',
    tinted(`<script>${DECORATOR}@Component\nclass A extends Vue {}\nexport default A</script>`),
    isRed,
  ],
  ['unset-css-vars', tinted(`<script setup>import { ref } from 'vue'\nconst tint = ref('red')</script>`), isRed],
  ['vue-throws', showing('1', script('const make = () => ({})\nexport default make()') + setup('')), text('1')],
  ['vue-throws', showing('1', script('export declare const a: 1') + setup('')), text('1')],
  ['vue-throws', showing('1', setup('defineEmits<{ (): void }>()')), text('1')],
  ['empty-script', showing('n', '<script setup>const n = 1</script><script></script>'), text('1')],
  [
    'quote-in-file-name',
    { ...showing('1', script('const box = { name: "Box" }\nexport default box') + setup('')), file: "it's.vue" },
    text('1'),
  ],
  ['commented-css-var', 'css-variable-in-line-comment', mounts],
].map(([code, it, check]) => ({ code, check, ...(CASES[it] ?? { name: it.source, ...it }) }));

const run = async (component, check) => check(await mount(component, { attrs: ATTRS }, ['child']));

function ours(vueVersion, onRepair) {
  const loadCompilerSfc = () => published(`sfc-${vueVersion}`);
  return { ...componentFunctionsFor({ vueVersion, loadCompilerSfc, onRepair }), compileTemplate };
}

beforeAll(() => jest.spyOn(console, 'warn').mockImplementation(() => {}));

test('every repair has a description, and an example', () => {
  expect(Object.keys(REPAIRS)).toEqual(repairCodes);
  expect([...new Set(REPAIRED.map((it) => it.code))].sort()).toEqual([...repairCodes].sort());
});

describe.each(REPAIRED)('$code: $name', ({ code, source, files, file = 'App.vue', check }) => {
  test('works, and is named', async () => {
    const onRepair = jest.fn();
    await run(build(source, files, ours('2.7.16', onRepair), file), check);
    expect(onRepair).toHaveBeenCalledWith(code);
  });

  test('works for a release that is otherwise left to Vue’s compiler', () =>
    run(build(source, files, ours('2.7.0'), file), check));

  test('works through compileComponent', async () => {
    const compiled = compileComponent({ source, filename: path.join(folderWith(files), file), id: 'x' });
    expect(compiled.errors).toEqual([]);
    await run(evaluate(compiled.code, files).default, check);
  });

  test('does not work with Vue’s compiler', async () => {
    await expect((async () => run(build(source, files, published('sfc'), file), check))()).rejects.toThrow();
  });
});

describe('a prop that is inherited or quoted', () => {
  const TYPES = `interface Base { label: string; other: string; style: string }
interface Props extends Base { size?: number; 'aria-label': string }\n`;
  const propsOf = (code, template = '', rest = '') => {
    const source = `${setup(TYPES + code)}<template><div>${template}</div></template>${rest}`;
    return Object.keys(build(source).props);
  };
  const PROPS = 'const props = defineProps<Props>()\n';

  test.each([
    [`${PROPS}const f = () => props.label`],
    [`${PROPS}props['label']`],
    [`${PROPS}const { label } = props`],
    [`${PROPS}const { label: text } = toRefs(props)`],
    [`${PROPS}const refs = toRefs(props); refs.label`],
    [`${PROPS}toRef(props, 'label')`],
    ['const { label } = withDefaults(defineProps<Props>(), {})'],
    [PROPS, '{{ props.label }}'],
    [PROPS, '{{ $props.label }}'],
    [PROPS, '<p v-if="label"/>'],
    [PROPS, '<p v-once>{{ label }}</p>'],
    [PROPS, '', '<style>p { top: v-bind(label) }</style>'],
    [PROPS, '', script('export default { computed: { a() { return this.label } } }')],
  ])('is declared if it is read: %j %j %j', (code, template = '', rest = '') => {
    expect(propsOf(code, template, rest)).toEqual(['size', 'label']);
  });

  test.each([
    [`${PROPS}const f = (props) => props.label`, ''],
    [`${PROPS}const item = { label: 1 }; item.label`, '{{ item.label }}'],
    [`${PROPS}const label = 1`, '{{ label }}'],
    [PROPS, '<p v-for="label in 3">{{ label }}</p>'],
    [PROPS, '<a-b #default="{ label }">{{ label }}</a-b>'],
    [PROPS, `<p v-bind="props" :class="{ label: 1 }" :title="$attrs.label + 'label'">label</p>`],
    [PROPS, '{{ props.style }}'],
  ])('stays an attribute if it is not: %j %j', (code, template) => {
    expect(propsOf(code, template)).toEqual(['size']);
  });

  test('stays an attribute if its base cannot be found', () => {
    const source = showing(
      'label',
      setup('import type { B } from "./no"\ninterface P extends B { a: 1 }\ndefineProps<P>()'),
    ).source;
    expect(Object.keys(build(source).props)).toEqual(['a']);
  });
});

test.each(['imported-base-that-is-not-read', 'own-function-named-define-options'])('%s gets Vue’s result', (name) => {
  const { source, files } = CASES[name];
  const filename = path.join(folderWith(files), 'App.vue');
  const [actual, expected] = [ours('2.7.16'), published('sfc')].map((it) =>
    it.compileScript(it.parse({ source, filename }), { id: 'x', sourceMap: false }),
  );
  expect(actual).toEqual(expected);
});

test.each([
  ['scss', 'a { b: url(//c.d/v-bind.png); e: v-bind(f) } // v-bind(g)', ['f']],
  ['less', `a { b: "//" v-bind(c) '\\'//' v-bind(d) } // it's v-bind(e)\r\nf { g: v-bind(h) }`, ['c', 'd', 'h']],
  ['stylus', 'a\n  /* // */ b v-bind(c)\n  d url("//e") v-bind(f) // v-bind(g)', ['c', 'f']],
  ['postcss', 'a { // b: v-bind(c)\n}', ['c']],
])('only a real // comment hides a v-bind() in %s', (lang, css, cssVars) => {
  expect(ours('2.7.16').parse({ source: `<style lang="${lang}">${css}</style>` }).cssVars).toEqual(cssVars);
});

test.each([
  ['<template><p :[a]="1"/></template>', true],
  ['<template><p/></template><style>p { top: v-bind("a.b") }</style>', true],
  ['<template><p :[b.a]="1"/></template><style>p { top: v-bind("b.a") }</style>', false],
])('a hot update sees whether %s uses a dropped import', (blocks, isUsed) => {
  const { shouldForceReload } = ours('2.7.16').parse({ source: setup('import a from "a"') + blocks });
  expect(shouldForceReload({ a: { isUsedInTemplate: false } })).toBe(isUsed);
});
