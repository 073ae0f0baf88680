'use strict';

// Scripts that are seldom valid modules, with the mistakes that moving or removing code could hide.

const lines = (text) => text.trim().split(/\s*\n\s*/);

/** `§n` is one of a few names, so that they clash. */
const RULES = {
  n: ['a', 'a', 'b', 'b', 'c', 'emit', 'expose', 'defineProps', 'eval', 'arguments', 'yield', 'await', 'let', 'static'],
  setup: lines(String.raw`
    §declaration
    §declaration
    §import
    §import
    §statement
    §macro
    §macro`),
  plain: lines(String.raw`
    §declaration
    §import
    export { §n }
    export { §n as default }
    export { §n as default } from 'x'
    export default §value
    export default function §n() {}
    export default class §n {}
    export §declaration`),
  import: lines(String.raw`
    import §n from 'x'
    import * as §n from 'x'
    import { §n } from 'x'
    import { §n, §n } from 'x'
    import { defineProps as §n } from 'vue'
    import { defineEmits } from 'vue' with { a: 'a', §n: 'b' }`),
  declaration: lines(String.raw`
    function §n() {}
    async function* §n() {}
    class §n {}
    var §n
    let §n = §value
    const §n = §value
    const { §n, §n } = §value`),
  statement: lines(String.raw`
    §declaration
    §value
    return
    break
    continue §n
    if (a) §statement
    { §statement }
    §n: §statement
    for (var §n of []) §statement
    try {} catch (§n) { §statement }
    switch (a) { default: §statement }
    class K { static { §statement } }`),
  macro: lines(String.raw`
    §call
    §call
    const §n = §call
    var §n = §call
    const { §n, §n = §value } = §call
    let §n, §n = §call`),
  call: lines(String.raw`
    defineProps(§value)
    defineProps([], §value)
    defineEmits([], §value)
    defineEmits()
    defineExpose(§value)
    defineOptions({}, §value)
    defineSlots()
    withDefaults(defineProps(), { a: §value })
    withDefaults(defineProps(), {}, §value)`),
  value: lines(String.raw`
    1
    1
    §n
    §n = 1
    010
    '\01'
    super.a
    super()
    new.target
    this.#a
    delete a
    (§value)
    (() => §value)
    (() => { §statement })
    ((§n, §n) => 1)
    (function () { §statement })
    ({ __proto__: 1, __proto__: 2 })
    ({ a = 1 })
    (class { [§value]() {} })
    (class { constructor() {} constructor() {} })`),
};

/** `{ plain, setup }`, the code of both scripts. */
function mistakeCase(random) {
  const expand = (text, depth = 0) =>
    text.replace(/§([a-z]+)/g, (_, rule) =>
      expand(depth > 6 ? RULES[rule].find((it) => !it.includes('§')) ?? 'a' : random.pick(RULES[rule]), depth + 1),
    );
  return {
    plain: random.chance(0.3) ? random.several(2, () => `${expand('§plain')};\n`) : '',
    setup: `${random.several(2, () => `${expand('§setup')};\n`)}${expand('§setup')}`,
  };
}

module.exports = { mistakeCase };
