'use strict';

// The rules on styles and scripts. In each source, «» marks where a warning is, and there is no other.

const { adviceOn } = require('../../lib/component/advice');
const { Component } = require('../../lib/component/component');
const { findProblems } = require('../../lib/component/problems');
const { compileComponent } = require('../../sfc');
const { Folder } = require('../cli/support/folder');

const FILES = {
  'vars.css': '\ufeff/* v-bind(old) */\r\np { color: v-bind(tint) }',
  'page.scss': "// it's global\nbody { margin: 0 }",
  'count.html': '<p @click="add">{{ count | money }}</p>',
  'types.ts': `export type Switch = boolean; export type Text = string | boolean; export type Format = () => string
    export interface Row { open: Switch }; export class Store {}; export enum Size { S }
    export const User = {}; export type User = typeof User`,
  'index.ts': "export * from './types'; export type { Row as Line } from './types'",
  'count.pug': 'p {{ count }}',
};

let folder;
beforeAll(() => (folder = new Folder(FILES)));

const open = (text, vueVersion = '2.7.16') => new Component({ file: folder.path('A.vue'), text }, vueVersion);

function expectMarks(rule, marked, vueVersion) {
  for (const expected of [marked, marked.replaceAll('\n', '\r\n')]) {
    let text = expected.replace(/[«»]/g, '');
    const { problems } = adviceOn(open(text, vueVersion));
    for (const { start, end } of [...problems].reverse()) {
      text = `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`;
    }
    expect(text).toBe(expected);
    expect(problems.filter((problem) => problem.rule !== rule)).toEqual([]);
  }
}

const style = (lang) => (sheet) => `<!-- é😀 --><style scoped lang="${lang}">\n${sheet}\n</style>`;
const [css, scss, less, sass, stylus] = ['css', 'scss', 'less', 'sass', 'stylus'].map(style);
const setup = (code, template = '<p />') =>
  `<template>${template}</template>\n<!-- é😀 -->\n<script setup lang="ts">\n${code}\n</script>`;
const withRoot = (root, script = '', bound = '«v-bind(tint)»') =>
  `<template>${root}</template>${script}<style>p { color: ${bound} }</style>`;
const typed = (code) => setup(`import type { Switch, Text, Format, Row } from './index'\n${code}`);
const inPug = (code) => `<template lang="pug">p</template><script setup lang="ts">${code}</script>`;
const SHOWS_N = '<p @click="go">{{ n }}</p>';

const CASES = {
  'partial-global': [
    css('.a «:global»(.b) { top: 0 }'),
    css('.a, «::v-global»(.b):hover { top: 0 }'),
    css('«:global»(.a, .b) { top: 0 }'),
    css('@media print { «:global»(.a) > b { top: 0 } }'),
    scss('«:global»(.dark) { .a { top: 0 } .b { top: 0 } }'),
    scss('.a { «:global»(.dark) & { top: 0 } }'),
    stylus('.a\n  «:global»(.b)\n    top 0'),
    css(':global(.a .b), :global(:is(.c, .d)) /* why */ { top: 0 }'),
    css('.a { :global(.b) { top: 0 } }'),
    scss('.a { @at-root :global(.b) { top: 0 } }'),
    scss('.a { :global(.dark &) { top: 0 } }'),
    '<style module>:global(.a) .b { top: 0 }</style>',
  ],
  'list-in-deep': [
    css('«::v-deep»(.a,\n.b) { top: 0 }'),
    less('.a { «:deep»(b, i) { u { top: 0 } s { top: 0 } } }'),
    sass('.a\n\t«:deep»(b, i)\n\t\ttop: 0'),
    css(':deep(:is(a, b)), :deep([title="a,b"]), :deep(.a\\,b) { top: 0 }'),
    scss('// :deep(a, b) {}\n.a { content: ":deep(a, b) {"; background: url(//a/b;{) }'),
  ],
  'leftover-selector': [
    css('«::v-slotted»(b) { top: 0 }'),
    css(':deep(.a) «:deep»(.b), .a >>> .b «>>>» .c, ::v-deep .a «:global»(.b) { top: 0 }'),
    css(':deep(.a «:deep»(.b)), .a:not(«:deep»(.b)) { top: 0 }'),
    scss('.a ::v-deep { .b { «::v-deep» .c { top: 0; b { top: 0 } } } }'),
    css(':deep(.a) { .b { top: 0 } :deep(.c) { top: 0 } }'),
    scss(':deep(.a) { .b { top: 0 } &:hover { top: 0 } }\n:deep(.c), :deep(.d) { top: 0 }'),
    css('::slotted(b), .deep, .slotted { top: 0 }'),
    '<style scoped module>:deep(.a) :global(.b) { top: 0 }</style>',
  ],
  'scoped-root': [
    css('«html», «body».dark, .a, «:root»[dir=rtl] { top: 0 }'),
    css('«body» :deep(.a), html > «body»::before, «:root» :focus { top: 0 }'),
    scss('«body» { &.dark { top: 0 } }'),
    scss('«body» { @media print { top: 0 } }'),
    scss('.#{$name} { top: 0 }\n«:root» { --a: #{$b}; }'),
    sass('«html»,\n«body»\n  margin: 0'),
    stylus('«body»\n  margin 0\n«html» { top: 0 }'),
    '<style scoped «src="./page.scss"»></style>',
    css('body .a, html.dark b, :root > *, :global(body), :deep(body), .body, tbody, [a=body] { top: 0 }'),
    scss('body { .a { top: 0 } }\n.card { &-body { top: 0 } body.dark & { top: 0 } }'),
    scss('@mixin page { body { top: 0 } }\nhtml { $a: 1; @include themes; }'),
    stylus('body\n  a:hover\n  .b\n    top 0'),
    '<style>body { top: 0 }</style>',
    `<template><html><body /></html></template>${css('body { top: 0 }')}`,
    '<!-- vtc-native-ignore scoped-root --><style scoped src="./page.scss" />',
  ],
  'v-bind-in-style-file': [
    '<style «src="vars.css"» />',
    '<style src="./vars.css" /><style>b { color: v-bind("tint") }</style>',
    '<style src="./missing.css" /><style src="@/vars.css" /><style src="." />',
  ],
  'v-bind-on-replaced-root': [
    withRoot('<p v-if="a" /><b v-else />'),
    withRoot('<p v-if="a" key="1" /><p v-else key="2" />'),
    withRoot('<p v-if="a" class="b" /><p v-else />'),
    withRoot('<transition><p v-if="a" /></transition>'),
    withRoot('<p v-if="a" />', '<script setup>const a = ref(false)</script>'),
    withRoot('<p v-if="state.open" />', '', '«v-bind("state.tint")»'),
    '<template lang="pug">p(v-if="a")</template><style>p { top: «v-bind(b)» }</style>',
    withRoot('<p v-if="a" /><p v-else />', '', 'v-bind(tint)'),
    withRoot('<div><p v-if="a" /></div>', '', 'v-bind(tint)'),
    withRoot('<p v-if="item" />', '', 'v-bind("props.item.tint")'),
    withRoot('<p v-if="FLAGS.a" />', '<script setup>import { FLAGS } from "./flags"</script>', 'v-bind(tint)'),
    withRoot('<p v-if="a" />', '', 'red /* v-bind(tint) */'),
  ],
  'copied-let': [
    setup('var «n» = 0; function go() { n += 1 }', SHOWS_N),
    setup('let «n»; onMounted(() => { n = 1 })', SHOWS_N),
    setup('let «n»; const set = (a) => { [n] = a }; function load() { set([1]) }; watch(b, load)', SHOWS_N),
    setup('let «n»; async function load() { n = await f() }; load()', SHOWS_N),
    setup('let «n»; f().then((a) => a.forEach((b) => (n = b)))', SHOWS_N),
    setup('let «n»; window.onresize = () => n++', SHOWS_N),
    setup('let «n» = 0', '<p @click="n++">{{ n }}</p>'),
    setup('let «n» = ""; const go = () => send(n)', '<input v-model="n">'),
    `${setup('const go = () => n++', SHOWS_N)}<script lang="ts">let «n» = 0</script>`,
    `${setup('let «n» = 0; setInterval(() => n++)')}<style>p { top: v-bind(n) }</style>`,
    '<template src="./count.pug" lang="pug" /><script setup>let «count»; setTimeout(() => count++)</script>',
    setup('let n = 0; const all = list.map((a) => (n += a))', '<p>{{ n }}{{ all }}</p>'),
    setup('let n; function start() { n = 1; start() }; start(); (() => n++)()', SHOWS_N),
    setup('let n; async function load() { n = 1; await f() }; load()', SHOWS_N),
    setup('let n = 0; const go = (n) => n++', SHOWS_N),
    setup('let n = 0; const go = () => n++', '<p v-for="n in 3" @click="go">{{ n }}{{ a.n }}</p>'),
    setup('let n = ref(0)', '<p @click="n++">{{ n }}</p>'),
    setup('let n = 0', '<p @mousedown="n = $event.x" @mouseup="go(n)" />'),
  ],
  'destructured-default': [
    setup('const { «a = 1», b = 2, c } = defineProps(["a", "b", "c"])', '<p>{{ a }}{{ c }}</p>'),
    setup('const { «a: n = 1» } = defineProps({ a: { default: 1 } })', SHOWS_N),
    setup('const { n = 1 } = defineProps({ n: { default: 1 } })', SHOWS_N),
    setup('const { n = false } = defineProps<{ n?: boolean }>()', SHOWS_N),
    setup('const { n = 1 } = withDefaults(defineProps<{ n?: number }>(), {})', SHOWS_N),
  ],
  'define-model': [
    setup('import { defineModel } from "vue"; const a = «defineModel»<string>("a")'),
    setup('import { defineModel } from "./own"; defineModel()'),
    setup('const f = (defineModel) => defineModel(); a.defineModel()'),
  ],
  'lost-prop-type': [
    typed('type Own = Switch; interface Props { a: «Own», b?: «Row["open"] | null» }; defineProps<Props>()'),
    typed('const props = withDefaults(defineProps<{ a?: «Format», b?: Format }>(), { a: () => "" })'),
    `${setup('defineProps<{ a: «Flag» }>()')}<script lang="ts">export type Flag = boolean</script>`,
    typed('type Own = boolean; defineProps<{ a: Own, b: Switch | boolean, c: Text, d: Row, e: Switch[], f: Lost }>()'),
    typed('defineProps<Row>()'),
    typed('defineProps<{ a: Switch } & Row>()'),
  ],
  'type-imported-as-value': [
    inPug(
      'import { «Line», «Switch», Store, Size, User, type Text } from "./index"; let a: Line | Store | Size | User',
    ),
    '<template src="./count.html" /><script setup lang="ts">import { Row as «R» } from "./types"</script>',
    '<script lang="ts">import { «Row» } from "./types"</script><script setup lang="ts">let a: Row</script>',
    inPug('import { Row } from "./missing"; let a: Row'),
    setup('import { Row } from "./types"; let a: Row'),
  ],
  'filter-from-setup': [
    setup('import { toUpper } from "./text"', '<p «:title="a | to-upper"» />'),
    setup('function money() {}; money(); const query = { filters: all }', '<p>«{{ a | money(2) }}»</p>'),
    '<template src="count.html" /><script setup>const «money» = () => {}</script>',
    setup('import { money } from "./text"; const a = money(1)', '<p>{{ a | money }}</p>'),
    setup('const currency = ref("EUR")', '<p>{{ 1 | currency(currency) }}</p>'),
    setup('const money = () => {}; Vue.filter("money", money)', '<p>{{ a | money }}</p>'),
    `${setup(
      '',
      '<p>{{ a | f }}</p>',
    )}<script lang="ts">const f = () => {}; export default { filters: { f } }</script>`,
    `${setup('const f = () => {}', '<p>{{ a | f }}</p>')}<script lang="ts">export default { mixins: [m] }</script>`,
  ],
  'dotted-tag': [
    setup('const ui = useUi()', '«<ui.forms.Input a="b">»</ui.forms.Input>'),
    setup('import type { Form } from "./form"', '<Form.Input />'),
    setup('', '<Form.Input />'),
    setup('import Form from "./form"; defineOptions({ components: { "Form.Input": Form.Input } })', '<Form.Input />'),
  ],
  'miscased-block': ['«<Script>»a</Script>«<STYLE scoped>»</STYLE><Docs></Docs>', '<template><Template /></template>'],
};

describe.each(Object.entries(CASES))('%s', (rule, sources) => {
  test.each(sources)('%j', (source) => expectMarks(rule, source));
});

test.each([
  ['unsupported-deep', scss('// :deep(a)\n«:deep»(a, b) { content: ":deep(" }')],
  ['leftover-selector', css('«:global»(.a) .b, ::v-deep .a «/deep/» .b { top: 0 }')],
  ['scoped-root', css('«body» { top: v-bind(a) }')],
  ['define-model', setup('defineModel()')],
])('on Vue 2.6, %s in %j', (rule, source) => expectMarks(rule, source, '2.6.14'));

test('a build is told the line in another file, and which files were read', () => {
  const source = '<template src="./count.html" /><script setup>let a</script><style src="./vars.css" />';
  const { tips, dependencies } = compileComponent({ source, filename: folder.path('A.vue'), strict: true });
  expect(tips).toMatchObject([
    { rule: 'v-bind-in-style-file', msg: expect.stringMatching(/^In \S+vars.css, line 2: /) },
  ]);
  expect(dependencies.sort()).toEqual([folder.path('count.html'), folder.path('vars.css')]);
});

test('a script that needs a stack of its own still has its files read', () => {
  const deep = `${'('.repeat(150)}1${')'.repeat(150)}`;
  const code = `import { «Row» } from './types'; const a = [${Array(20).fill(`b / ${deep}`)}]`;
  expectMarks('type-imported-as-value', inPug(code));
});

test.each([':id=""', 'v-bind:id=" "', ':[a].prop=""'])('%s is one error, in its place', (binding) => {
  const text = `<template>\n  <div>\n    <p ${binding} />\n  </div>\n</template>`;
  expect(findProblems(open(text)).map(({ start, end }) => text.slice(start, end))).toEqual([binding]);
});
