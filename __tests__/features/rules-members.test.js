'use strict';

// A rule may say that a name is undefined only if it knows every name that the component has.

const { compile } = require('../..');

const TEMPLATE = '<x-y :a="window.a"><template #b="{ row }" v-if="row"/></x-y>';
const BOTH = ['prefixed-global', 'condition-outside-slot'];

const rulesWith = (componentSource) =>
  compile(TEMPLATE, { strict: true, outputSourceRange: true, componentSource }).tips.map(({ rule }) => rule);
const script = (code, attributes = '') => `<script ${attributes}>${code}</script>`;
const typed = (code) => script(code, 'lang="ts"');
const withOptions = (options) => script(`export default { ${options} }`);

// Each declares NAME, and nothing that cannot be seen.
const COMPLETE = [
  ...[
    "props: ['NAME']",
    "inject: { 'NAME': 'a' }",
    'data: () => ({ NAME })',
    'data: function () { if (a) return { NAME: 1 }; return { b() { return c } } }',
    'data() { const state = { NAME: 1 }; return state }',
    'setup: () => { function f() { return a } return { NAME } }',
    'async asyncData() { return { NAME } }',
    "computed: mapState(['NAME'])",
    "computed: { ...Vuex.mapGetters('cart', { NAME: 'a' }), b() {} }",
    "methods: { ...mapActions(useStore, ['NAME']) }, inheritAttrs: false, watch: { a }",
    'mixins: [{ methods: { NAME() {} } }]',
    'created() { const vm = this; vm.NAME = 1 }',
  ].map(withOptions),
  script('export default Vue.extend({ props: { NAME: Object } })'),
  script('export default defineComponent({ methods: { NAME: () => <p /> } })'),
  script('module.exports = { data }; function data() { return { NAME } }'),
  script("const props = ['NAME'], options = { props }; export default options"),
  typed('export default (Vue as Typed<`a${1}`>).extend({ data: (): Data => ({ NAME } as Data) })'),
  typed('@Component export default class A extends Vue { NAME = 1 }'),
  typed("@Component({ props: ['NAME'] }) class A extends Vue { get b() { return 1 } }\nexport default A"),
  typed("export default class extends Vue { @PropSync('NAME') b!: string }"),
  script('const { a: [NAME] } = f()', 'setup'),
  script("defineProps(['NAME'])", 'setup'),
  script('interface Props { NAME?: 1 }\nwithDefaults(defineProps<Props>(), {})', 'setup lang="ts"'),
  script("import NAME from 'a'") + script('let b', 'setup'),
];

test.each(COMPLETE)('all names are known in %s', (source) => {
  const found = ['window', 'row', 'other'].map((name) => rulesWith(source.replace('NAME', name)));
  expect(found).toEqual([[BOTH[1]], [BOTH[0]], BOTH]);
});

test.each([
  ...[
    'mixins: [imported]',
    'extends: Base',
    '...shared',
    'computed: { ...shared }',
    'computed: { [name]() {} }',
    'computed: mapState(names)',
    "computed: mapFields(['a.row'])",
    'data: () => initial()',
    'apollo: { a: query }',
    'created() { Object.assign(this, a) }',
    'created() { for (const key in a) this[key] = a[key] }',
  ].map(withOptions),
  script('export default Base.extend({})'),
  script('export default connect({})'),
  script("export { default } from './a'"),
  script('const options = {}; options.mixins = [a]; export default options'),
  script('const a = { ...b }, b = { ...a }; export default a'),
  script('export default {'),
  script('', 'src="./a.js"'),
  script('export default {}', 'lang="coffee"'),
  typed('@Component export default class A extends Mixins(B) {}'),
  script('defineProps<Imported>()', 'setup lang="ts"'),
  null,
])('any name may be there in %s', (source) => expect(rulesWith(source)).toEqual([]));

test('a component with no script has no names', () => {
  expect(rulesWith(`<template>${TEMPLATE}</template>`)).toEqual(BOTH);
});

test('a long chain of variables is given up', () => {
  const chain = Array.from({ length: 20_000 }, (_, n) => `const a${n + 1} = a${n};`).join('\n');
  expect(rulesWith(script(`const a0 = {};${chain} export default a20000`))).toEqual([]);
});

test('the source must be text', () => {
  expect(() => rulesWith({})).toThrow('"componentSource" must be a string or null');
});
