'use strict';

// The rules from which `scripts.js` writes a component, for each `lang` of its scripts.

const { words } = require('./expressions');

const lines = (text) => text.trim().split(/\s*\n\s*/);

/**
 * `§name` takes one of that rule's lines, `§name*` a list of them, and `¶` is a line break. `§new` is a name that
 * nothing has yet, and `§old` one that is declared. The rules in `TYPESCRIPT` add to those in `JAVASCRIPT`.
 */
const JAVASCRIPT = {
  setup: lines(String.raw`
    §import
    §import
    §import
    §variables
    §variables
    §variables
    §declaration
    §other
    §rare`),
  plain: lines(String.raw`
    §import
    §import
    §variables
    §declaration
    export §variables
    export §declaration
    §other
    export * from './all'
    export { x as §new } from './x'`),
  import: lines(String.raw`
    import §new from §source
    import §new from §source
    import { §specifier* } from §source
    import { §specifier*, §specifier } from 'vue'
    import §new, { §specifier* } from §source
    import * as §new from §source
    import §new, * as §new from §source
    import §source
    import { shared } from './shared'
    import { §new, shared, other as §new } from './shared'
    import { defineProps, §specifier* } from 'vue'
    import { §specifier, defineEmits, defineExpose as §new } from 'vue'
    import §new, { defineProps } from 'vue'
    import §new, { defineEmits, §specifier*, shared } from './shared'
    import §new, { defineExpose, §specifier, } from 'vue'
    import * as all from './all'`),
  specifier: ['§new', '§new', '§new', 'ref as §new', 'reactive as §new', 'default as §new', "'a-b' as §new"],
  source: words(`'vue' './A.vue' "./B.vue" './util' 'é😀' './shared'`),
  variables: lines(String.raw`
    const §variable
    const §variable
    const §variable, §variable
    let §variable
    let §new
    var §variable, §new`),
  variable: ['§new§annotation = §value', '§new = §value', '§new = §value', '§pattern = §value'],
  annotation: [''],
  pattern: lines(String.raw`
    { §new, §new = 1 }
    { a: §new, ['b']: §pattern, ...§new }
    { a: §pattern = {} }
    [§new, , §new = §value]
    [§pattern, ...§new]
    [...[§new]]
    {}`),
  value: lines(String.raw`
    ref(§value)
    reactive({})
    (reactive)([])
    §old(1)
    §old
    (§value)
    (§old, §value)
    1
    'é😀'
    null
    /a/
    1n
    ${'`a${§old}`'}
    ${'tag`a`'}
    -§old
    n++
    §old + 1
    §old || 1
    §old ? 1 : 2
    §old?.()
    §old.b
    new Map()
    [§value*]
    { §entry* }
    () => §old
    (p, { q }) => { const r = p; return q + r + §old }
    async () => { await §old }
    function (p) { return p }
    class { async m() { await 1 } }
    import.meta.env`),
  declaration: lines(String.raw`
    function §new() { return §value }
    async function §new() { await §value }
    function* §new() {}
    class §new extends Base { a = 1 }`),
  other: lines(String.raw`
    watch(§old, () => {})
    if (§old) { const inner = §value }
    for (const item of §old) use(item)
    { defineProps() }
    outer: for (;;) break outer
    try { use() } catch (error) {}
    'use strict'
    [§old].forEach(use)
    (() => §old)()
    ;`),
  rare: lines(String.raw`
    §other
    §other
    §other
    §other
    §other
    §macro
    await §old
    const §new = [await §old]
    if (§old) { await 1 }
    for await (const item of §old);
    ref: a = 1
    export const §new = 1
    export default {}
    export * from './all'
    export {}
    import §new, { shared } from './elsewhere'`),
  macro: ['§takeProps', '§takeEmits', '§expose'],
  takeProps: lines(String.raw`
    §props
    (§props)
    const §new§annotation = §props
    const props = §props
    let §new = §props
    const §pattern§annotation = §props, §variable
    const §variable, §new = §props, §variable
    const §variable, §new = §props`),
  takeEmits: lines(String.raw`
    §emits
    const emit§annotation = §emits
    const §new§annotation = §emits
    const §pattern = §emits
    const §new = §emits, §variable
    const §variable, §new = §emits`),
  takeBoth: lines(String.raw`
    const §new = §props, §new = §emits
    const §new = §emits, §new = §props, §variable
    const §variable, §new = §props, §new = §emits`),
  expose: ['defineExpose()', 'defineExpose({ §old })', '(defineExpose)({})', 'const §new = defineExpose()'],
  props: lines(String.raw`
    defineProps()
    defineProps([§name*])
    defineProps({ §prop* })
    defineProps({ §prop* })
    defineProps(( { §prop* } ))
    defineProps(§value)
    defineProps(...outer)
    withDefaults(§value*)`),
  emits: ['defineEmits()', 'defineEmits([§name*])', 'defineEmits({ a: null, b: (p) => p })', 'defineEmits(§old)'],
  prop: [
    '§key: String',
    '§key: { type: Array, default: () => [] }',
    '§key: Number',
    '§key: { default: §value }',
    '...outer',
  ],
  entry: lines(String.raw`
    §key: §value
    §key: 1
    §key: () => []
    §key: (1, 2)
    §key() { return 1 }
    get §key() { return 1 }
    async §key(p) { return p }
    b
    ...outer`),
  key: words(`a a b b c c d é 'a' 'x-y' '2' 1 [a] [(b)] name`),
  name: words(`'a' "b" 'x-y' '10' '2' ('c') \`d\` ...outer '\\u00e9'`),
  default: lines(String.raw`
    export default { §option* }
    export default { §option* }
    export default { §option* }
    export default ({ §option* })
    export  default¶defineComponent({ §option* })
    export default Vue.extend(§value)
    export default make()
    export default §old
    export default class §new extends Vue {}
    export default class extends Vue {}
    export default function () {}
    export default function §new() {}
    export default async function* main() {} main.a = 1
    export default class Main {} export { Main }
    export default (§value, §value)
    const main = Vue.extend({}); export default wrap(main)
    const main = {}; export { main, main as default, }
    const main = {}; export { main as default }
    const main = {}; export { main as default , main }
    const main = {}; export { main, main as default /* , */ }
    const main = {}; export { main as default /* c */, main }
    export { default } from './x'
    export { default as default, x } from './x'
    export { x as default } from "./x"
    /* a */ export default { §option* }
    const text = ${'`¶export default 1`'}; export default { §option* }
    /*¶export default class A {}¶*/¶export default class §new {}`),
  option: lines(String.raw`
    name: 'A'
    name() {}
    §optionKey: [§name*]
    §optionKey: { §entry* }
    §optionKey: ({ §entry* })
    §optionKey() { return { §entry* } }
    §optionKey() { if (a) return {}; return ({ §entry* }) }
    §optionKey: () => ({ §entry* })
    §optionKey: function () { return { a } }
    ...outer`),
  optionKey: words(`props props inject computed methods data data setup 'props' [data] [props]`),

  markup: lines(String.raw`
    <§tag §attribute/>
    <§tag §attribute §attribute>§markup</§tag>
    {{ §use }}
    it's {{ §use | §old }} "§old" {{ §use }}
    a: {{ §use }} \ ${'`'}
    §old
    <!-- {{ §old }} -->
    <textarea><§old/>{{ §use }}</textarea>`),
  tag: words('div p §old §old my-box button component Slot svg'),
  attribute: lines(String.raw`
    :a="§use"
    v-bind:b.sync="§use"
    @a="§use"
    @a="§use; §use"
    v-on="§use"
    v-if="§use"
    v-model.trim="§use"
    v-for="item in §use"
    v-for="({ a: item = §old }, index) of §use"
    v-for="{ a: item } in §use"
    #default="{ a: item = §old }"
    v-slot="{ item }"
    v-focus:a.b="§use"
    v-focus
    :[§old]="1"
    ref="§old"
    title="§old"`),
  use: lines(String.raw`
    §old
    §old
    a
    §old.§old
    §old(§use)
    §use ? §use : '§old'
    §use &amp;&amp; §use
    &quot;§old&quot;
    { §old: §use }
    { §old }
    (§old) => §old
    ${'`§old ${§use} ${} ${§old}`'}
    ${'``'}+§old
    §old < 1 || §old > 2
    x§old + §old$`),
  bound: ['§old', '§old', "'§old.a + 1'", 'f({ §old }, Math.PI)', '"(p) => p + §old"', 'é', 'a b'],
};

const TYPESCRIPT = {
  setup: ['§typeDeclaration', '§typeDeclaration', '§typeDeclaration', '§ambient'],
  plain: ['§typeDeclaration', '§typeDeclaration', '§ambient', 'export enum §new { A }', 'export declare let §new: 1'],
  import: [
    'import type { §new } from §source',
    'import type §new from §source',
    'import { type §new, §new } from §source',
  ],
  annotation: [': §type'],
  value: ['§old as §type', '§old!', 'ref<§type>()', '{} satisfies §type', '(p: §type): void => {}'],
  typeDeclaration: lines(String.raw`
    §export type §newType = §type
    §export type §newType = { §member; §member }
    §export type §newType = §signature => void
    §export interface §newType { §member; §member¶§member }
    §export interface §newType extends Base { §call; §call }`),
  export: ['', '', 'export'],
  ambient: lines(String.raw`
    enum §new { A, B = 2 }
    declare enum §new {}
    declare const §new: §type
    export declare const §new: §type
    declare function §new(): void
    declare class §new {}
    function twice(p: 1): void¶function twice(p) {}
    namespace §new { export const a = 1 }
    declare module 'x' {}
    declare global {}
    export type { X as §new } from './x'
    export type * as §new from './x'
    import §new = A.B`),
  props: lines(String.raw`
    defineProps<§shape>()
    defineProps<§shape>()
    defineProps<§shape>()
    defineProps<§shape>()
    withDefaults(defineProps<§shape>(), { §entry* })
    withDefaults(defineProps<§shape>(), { §entry* })
    withDefaults(defineProps<§shape>(), { a: 1, b: () => {}, c() {} })
    withDefaults(defineProps<§shape>(), { a: 1, b: () => {}, c() {} })
    withDefaults(§props, §value)
    defineProps<§type>(§value*)`),
  emits: lines(String.raw`
    defineEmits<{ §call; §call; §member }>()
    defineEmits<{ §call }>()
    defineEmits<§signature => void>()
    defineEmits<§oldType>()
    defineEmits<§type>(§value*)`),
  shape: ['{ §member; §member, §member }', '{¶  §member¶  §member¶}', '{ §member }', '{}', '§oldType', '§oldType'],
  member: lines(String.raw`
    §key: §type
    §key: §type
    §key?: §type
    §key?: §type
    readonly §key ?: §type
    §key
    §key(): §type
    §key?(p: 1)
    get §key(): §type
    [key: string]: §type
    §call`),
  call: ['§signature: void'],
  signature: [
    '(e: §event)',
    '(e: §event | §event, p: §type)',
    '(e?: §type)',
    '()',
    '(e)',
    '(...e: §event)',
    '({ e }: §event)',
    '(this: §event)',
  ],
  event: words(`'a' "b" 'update:a' 'é"\\n' 1.50 true -1 \`a\` string`),
  type: [
    ...words('string number boolean boolean object symbol bigint any null undefined Function Date Promise<1> Set<1>'),
    ...words(
      `Array<1> Record<1,1> Partial<A> ReadonlyArray<1> A.B §oldType §oldType 'a' 1 1n -1 true \`a\` [1] 1[] {}`,
    ),
    ...[
      '§type | §type',
      '§type | §type',
      '(§type)',
      '(| §event)',
      '(A & B)',
      '(() => void)',
      '(keyof A)',
      '(readonly 1[])',
    ],
    ...['{ [K in A]: 1 }', '(new () => A)', 'typeof §old', '(A extends B ? 1 : 2)'],
  ],
  use: ['§old as §old', '(§use as §old[]).a', '§old<§old>(§use)', '§old!.a ? 1 : 2', '(p: §old) => §use'],
  default: [
    '@Component¶export default class §new extends Vue {}',
    '/*¶export default */ @Component({})¶export default class §new {}',
    '@Component export default class extends Vue {}',
    '@A @B(1)¶export default abstract class §new {}',
    'export default @Component class §new {}',
    'export default class<T> implements A {}',
  ],
};

const JSX = { value: ['<Box a={§old}>é</Box>', '<></>', '<b>-> }{§old}></b>'] };

const merge = (...grammars) => {
  const rules = {};
  for (const [name, choices] of grammars.flatMap(Object.entries)) rules[name] = [...(rules[name] ?? []), ...choices];
  return rules;
};
const RULES = {
  '': merge(JAVASCRIPT, JSX),
  jsx: merge(JAVASCRIPT, JSX),
  ts: merge(JAVASCRIPT, TYPESCRIPT),
  tsx: merge(JAVASCRIPT, TYPESCRIPT, JSX),
};

module.exports = { RULES };
