'use strict';

// What each rule finds and leaves alone. rules-in-vue.test.js shows that what they find is real.

const { compile, parseComponent, ssrCompile } = require('../..');
const { compileTemplate } = require('../../sfc');
const { pitfalls } = require('../support/cases');

const STRICT = { strict: true, outputSourceRange: true };
const APIS = {
  compile,
  parseComponent,
  compileTemplate: (source, compilerOptions) => compileTemplate({ source, compilerOptions }),
};
const rulesIn = (source, options, api = compile) => api(source, { ...options, ...STRICT }).tips.map(({ rule }) => rule);

describe.each(pitfalls)('$kind in $source', ({ kind, api, source, options }) => {
  test('gets its tip, with a range', () => {
    const { tips } = APIS[api](source, { ...options, ...STRICT });
    expect(tips).toMatchObject([{ rule: kind, msg: expect.stringMatching(`\\. \\[${kind}\\]$`) }]);
    expect(source.slice(tips[0].start, tips[0].end)).not.toBe('');
  });

  test('gets the same code and errors, and no tip without strict', () => {
    const [strict, plain] = [STRICT, { outputSourceRange: true }].map((it) => APIS[api](source, { ...options, ...it }));
    const outcome = ({ render, code, script, errors }) => ({ render, code, script, errors });
    expect([outcome(strict), plain.tips ?? []]).toEqual([outcome(plain), []]);
  });
});

const listeners = (...values) => values.map((value) => `<a @click="${value}"/>`);
const inDiv = (...contents) => contents.map((content) => `<div>${content}</div>`);
const box = (attributes, content) => `<x-box ${attributes}><template #default>${content}</template></x-box>`;
const setup = (kind, name = 'myView') => ({ bindings: { [name]: `setup-${kind}` } });
const BRACKETS = { delimiters: ['[[', ']]'] };
const [CONDENSE, OLD_CONDENSE] = ['2.7.16', '2.6.12'].map((vueVersion) => ({ whitespace: 'condense', vueVersion }));
const OLD = { vueVersion: '2.6.14' };

/** A case is a template, or a template and options. */
const KINDS = {
  'uncalled-handler': {
    found: [
      ...listeners('save;', '(save)', 'a .b', 'a().b', 'a[i + 1]', 'ok && save', 'ok ? save : null', 'ok ? f() : g'),
      ...listeners(
        'a = 1; save',
        'if (ok) save',
        'onSave || noop',
        'save.bind(this, 1)',
        'é => f(é)',
        'async function f() {}',
      ),
      '<x-y v-on:[name].once="保存"/>',
      '<a @click="\n  api?.save\r\n"/>',
    ],
    sound: [
      ...listeners(
        'save',
        "a['b'][0][c]",
        'api?.save()',
        'сохранить()',
        'ok && save()',
        'ok ? f() : undefined',
        'a || f()',
      ),
      ...listeners(
        'ok ? f() : noop',
        'ok ? f() : () => {}',
        'on ? on = false : on',
        'a++',
        'e => save',
        'user.bind(phone)',
        '',
      ),
      '<a v-pre @click="a?.b"/>',
    ],
  },
  'filter-as-bitwise-or': {
    found: [
      ...inDiv(
        '{{ a\t/ 2 | f(1) | g }}',
        "{{ '4' / 2 | to-upper }}",
        "{{ a + '\\\\' | f }}",
        '{{ ok ? é / 2 : 0 | f }}',
      ),
      ...inDiv(
        "{{ '$' + (a | money) }}",
        "{{ ok ? ('a' | t) : b }}",
        '{{ a | f }}{{ g(b | f) }}',
        '<p :a="цена / 2 | f"/>',
      ),
      ...inDiv(
        '<p v-html="a | markdown"/>',
        '<p v-text="a | f(1)"/>',
        '<p v-for="a in b | sorted"/>',
        '<p :class="é / 2 | f"/>',
      ),
    ],
    sound: [
      ...inDiv(
        '{{ a / 2 | f }}',
        '{{ (价格) / 2 | f }}',
        '{{ é / 2 / 3 | f }}',
        '{{ (é / 2 | 0) }}',
        '{{ (flags | mask) }}',
      ),
      ...inDiv(
        '<p v-if="a | b"/>',
        '<p v-text="a | MASK"/>',
        '<p v-for="b in c" v-text="a | b"/>',
        '{{ é / 2 || b }}',
        "{{ '|' }}",
      ),
      ['<p>{{ a\n / 2 | f }}</p>', CONDENSE],
    ],
  },
  'tag-in-interpolation': {
    found: [...inDiv('{{ a }} {{ i<n | f }}', "{{ '<br>' }}", "é {{ '<!-- -->' }}"), ['<p>[[ a<b ]]</p>', BRACKETS]],
    sound: inDiv(
      '{{ a < b }}',
      '{{ a<1 }}',
      '{{ a &lt;b }}',
      '{{<b>name</b>}}',
      '<p v-pre>{{ "<b></b>" }}</p>',
      '<textarea>{{ a<b }}</textarea>',
    ),
  },
  'interpolation-as-text': {
    found: [...inDiv('{{ a\r}}', '{{ a }} {{ "\u2028" }}'), ['<textarea>[[\r\n a ]]</textarea>', BRACKETS]],
    sound: [
      '<p>{{ a +\r\n b }}</p>',
      ['<p>[[ a +\n b ]]</p>', BRACKETS],
      ['<p>[[ a +\r\n b ]]</p>', { ...BRACKETS, ...CONDENSE }],
    ],
  },
  'entity-in-attribute': {
    found: inDiv(
      '<p title="a&#10;b"/>',
      '<x-y v-text="\'&#x2026;\'"/>',
      '<p :title="a + \'&nbsp;\'"/>',
      '<p v-text="`&copy;`"/>',
      '<p v-pre :a="&apos;"/>',
    ),
    sound: [
      ...inDiv(
        '<p title="&lt;&amp;hellip;&#39;"/>',
        '<a href="?a&copy=1&notice;"/>',
        '<p v-html="\'&nbsp;\'"/>',
        '<x-y label-html="&nbsp;"/>',
      ),
      ...inDiv('<p :a="b.replace(\'&nbsp;\', c)"/>', '<p @click="f(\'&not;\')"/>', '&hellip;'),
      ...inDiv('<x-y a="&hellip;" :b="\'&copy;\'"/>', '<slot a="&copy;"/>', '<p data-tip="&copy;"/>'),
      '<p v-b-tooltip.html title="&copy;"/>',
      ['<p title="&#10;"/>', { shouldDecodeNewlines: true }],
    ],
  },
  'stale-slot': {
    found: inDiv(
      `<i v-if="a"/><p v-else-if="b">${box('', 1)}</p><p v-else>${box('', 2)}</p>`,
      `<i v-if="a"/><template v-else-if="b">${box('', 1)}</template>${box('v-else', 2)}`,
      '<i v-if="a"/><x-box v-else-if="b" v-slot>1</x-box><x-box v-else><p slot-scope="s">2</p></x-box>',
    ),
    sound: inDiv(
      box('v-if="a"', 1) + box('v-else', 2),
      `<i v-if="a"/>${box('v-else-if="b"', 1)}${box('v-else', ' 1 ')}`,
      `<i v-if="a"/>${box('v-else-if="b" key="b"', 1)}${box('v-else', 2)}`,
      `<i v-if="a"/><p v-else-if="b">${box('', 1)}</p><b v-else>${box('', 2)}</b>`,
      `<p v-if="c"><i v-if="a"/>${box('v-else-if="b"', 1)}${box('v-else', 2)}</p>`,
      `<template v-if="a"><p><i/></p><p><x-box/></p></template><p v-else>${box('', 2)}</p>`,
      '<i v-if="a"/><x-box v-else-if="b">1</x-box><x-box v-else>2</x-box>',
      '<x-val v-slot="outer"><i v-if="a"/><x-box v-else :a="outer" v-slot="outer">{{ outer }}</x-box></x-val>',
      '<x-val><template v-slot="outer"><i v-if="a"/><x-box v-else v-slot>{{ outer }}</x-box></template></x-val>',
      box('', '<slot/>'),
      `<p v-else>${box('', '<slot/>')}</p>`,
    ),
  },
  'condition-outside-slot': {
    found: [
      '<x-y><template #a="{ rows: [ряд] }" v-if="ряд.ok"/></x-y>',
      '<x-y><template #a v-if="b"/><template #a="s" v-else-if="s.ok"/></x-y>',
      '<x-y><template slot-scope="s" v-for="a in s.list"/></x-y>',
      '<x-y><template #[s.name]="s"/></x-y>',
      '<div><x-y v-slot="s" v-if="s.ok"/></div>',
    ],
    sound: [
      '<x-y><template slot-scope="s" v-if="s.ok"/></x-y>',
      '<x-y :v="v"><template v-slot="{ v }" v-if="v"/></x-y>',
      '<div><x-y v-for="v in a" :key="1"><template v-slot="{ v }" v-if="v"/></x-y></div>',
      '<x-y><template v-slot="{ v: w }" v-if="v || a.w"/></x-y>',
      ['<x-y><template v-slot="{ v }" v-if="v"/></x-y>', { bindings: { v: 'data' } }],
    ],
  },
  'tag-shadowed-by-binding': {
    found: [
      ['<p><my-view/>{{ myView.a }}</p>', setup('ref')],
      ['<MyView ref="MyView"/>', setup('ref', 'MyView')],
      ['<search @submit="search"/>', setup('const', 'search')],
    ],
    sound: [
      ['<my-view v-if="myView"/>', setup('ref')],
      ['<p><my-view/><component :is="myView"/></p>', setup('let')],
      ['<my-view :inner="MyView"/>', setup('const', 'MyView')],
      ['<my-view ref="myView"/>', { bindings: { myView: 'setup-ref', MyView: 'setup-const' } }],
      ['<table ref="table"/>', setup('ref', 'table')],
      ['<my-view ref="myView"/>', { ...setup('ref'), ...OLD }],
    ],
  },
  'model-on-plain-element': {
    found: inDiv('<span v-model.trim="a"/>', '<template v-model="a"/>', '<slot v-model="a"/>', '<Switch v-model="a"/>'),
    sound: inDiv(
      '<input :type="t" v-model="a">',
      '<select v-model="a"/>',
      '<x-y v-model="a"/>',
      '<tr is="x-y" v-model="a"/>',
    ),
  },
  'slot-under-v-pre': {
    found: ['<x-y><template #a v-pre>b</template></x-y>', '<p :is="c"><i v-pre :slot="a"/></p>'],
    sound: [
      '<x-y><p slot="default" v-pre/></x-y>',
      '<x-y v-pre><p slot="a"/></x-y>',
      '<x-y><p slot="a"><i v-pre/></p></x-y>',
    ],
  },
  'template-under-v-pre': {
    found: ['<div :a="b"><p v-pre><template><x-y/></template></p></div>'],
    sound: ['<p v-pre><template><b/></template></p>', '<div><template v-pre>{{ a }}</template></div>'],
  },
  'lost-no-break-space': {
    found: [...inDiv('<b/>\u00a0<b/>', '\n\u3000\n'), ['<p>a&nbsp;b</p>', OLD_CONDENSE]],
    sound: [...inDiv('a\u00a0b', '&nbsp;', '<pre>\u00a0</pre>', '<b/>\n\u00a0 <b/>'), ['<p>a&nbsp;b</p>', CONDENSE]],
  },
  'nested-pre': {
    found: ['<pre><pre/><b>a</b>\n<b>b</b>\n<b/></pre>', ['<pre><i><pre>a</pre>b\nc</i></pre>', CONDENSE]],
    sound: ['<pre><pre>a</pre>b   c</pre>', ['<pre>a  b<pre>c</pre>\n</pre>', CONDENSE], '<div><pre/>\n<pre/></div>'],
  },
  'prefixed-global': {
    found: [
      ...listeners('console.log(1)', 'a = location.href'),
      '<p :a="{ window }"/>',
      ['<p>{{ BigInt(1) }}</p>', OLD],
    ],
    sound: [
      ...inDiv(
        '{{ BigInt(1) }}',
        "{{ a.window + 'console' + Math.PI }}",
        '{{ location.name + document.title }}',
        '{{ a | btoa }}',
      ),
      '<x-y inline-template><p>{{ window.a }}</p></x-y>',
      '<div><p v-for="window in a">{{ window }}</p></div>',
      ['<p>{{ window.a }}</p>', { bindings: { window: 'data' } }],
    ],
  },
  'unlowered-syntax': {
    found: [
      '<p>{{ a?.b }}</p>',
      '<p :a="b ?? c | f"/>',
      '<p @a="b ||= 1"/>',
      '<p v-if="a > 1_000"/>',
      '<x-y #a="{ b = c?.d }"/>',
    ].map((it) => [it, OLD]),
    sound: [
      '<p>{{ a?.b }}</p>',
      ["<p>{{ a?.5:'??' + a_1 }}</p>", OLD],
      ['<p>{{ a?.b }}</p>', { ...OLD, lowerSyntax: true }],
    ],
  },
  'type-arguments-as-comparison': {
    found: [
      ['<p @a="emit<Foo>($event)"/>', { eraseTypes: true }],
      ['<p :a="f<string | undefined>(x)"/>', { eraseTypes: true }],
      '<p @a="a(); b.c<D>(e)"/>',
    ],
    sound: [
      ['<p :a="f<A[]>(b)"/>', { eraseTypes: true }],
      ['<p :a="f(b) as A"/>', { eraseTypes: true }],
      '<p :a="f(a < b, c > (d))"/>',
      '<p v-if="a<b && c>(d)"/>',
      `<p :a="'a<b>(c)'"/>`,
    ],
  },
  'ignored-attribute': {
    found: [
      ...[
        'v-show="a"',
        'class="a"',
        ':style="a"',
        'ref="a"',
        '@b="a"',
        'v-html="a"',
        'v-focus',
        'v-on="a"',
        'is="a"',
      ].flatMap((attribute) => inDiv(`<template ${attribute}/>`, `<slot ${attribute}/>`)),
      ...inDiv('<template v-if="a" id="b"/>', '<template :a="b"/>', '<template v-bind="a"/>', '<slot :a.prop="b"/>'),
      ...['slot="a"', '#a', 'slot-scope="s"'].map((slot) => `<x-y><template ${slot} v-show="b">c</template></x-y>`),
    ],
    sound: [
      ...inDiv(
        '<template v-if="a" v-for="b in c" v-once v-cloak/><template v-else/>',
        '<p v-pre><slot class="a"/></p>',
      ),
      '<x-y><slot name="a" slot="b" c="d" :e="f" :[g]="h" v-bind="i"/></x-y>',
      '<x-y><template slot="a" is="x-z" class="b"/></x-y>',
      '<div><template slot="a" id="b"/></div>',
      ['<div><template a="b"/></div>', { modules: [{ preTransformNode() {} }] }],
    ],
  },
  'model-argument': {
    found: ['<x-y v-model:open.trim="a"/>', '<x-y v-model:[a]="b"/>', '<input v-model:value="a">'],
    sound: ['<x-y v-model.trim="a" :open.sync="b"/>', '<x-y v-models:a="b"/>', '<x-y v-pre v-model:a="b"/>'],
  },
  'replaced-slot': {
    found: [
      '<template #a/><template v-slot:a="s"/>',
      '<template v-slot/><p slot-scope="s"/>',
      '<p slot="a" slot-scope="s" v-if="s.b"/><p slot="a" slot-scope="s" v-if="s.c"/>',
      '<template v-for="n in a" #[n]/><template v-for="n in b" #[n]/>',
    ].map((slots) => `<x-y>${slots}</x-y>`),
    sound: [
      '<template #a v-if="b"/><template #a v-else/>',
      '<template slot="a"/><template slot="a"/>',
      '<template #a><x-y><template #a/></x-y></template>',
      '<template #a/><template #[a]/>',
      '<x-z v-slot="s"/><x-z v-slot="s"/>',
    ].map((slots) => `<x-y>${slots}</x-y>`),
  },
  'style-cut-short': {
    found: ['<p style="a:\n b"/>', '<p style="a: b,\r\n c; d: e"/>', '<x-y style="a: b\n c: d"/>'],
    sound: [
      '<p style="\n a: b;\r\n c: d\n"/>',
      '<p style="a\n: b"/>',
      '<p style="a: b\n /* c */"/>',
      '<p :style="{ a:\n b }"/>',
    ],
  },
  'lost-this': {
    found: [
      ...listeners('this.a()', 'a = this.b', 'f(this)', 'a(() => this[b])'),
      ...inDiv('<a @click.stop="this.a"/>', '<input v-model="this.a">', '<x-y :a.sync="this.b"/>'),
      ...inDiv('<p v-for="a in b" v-if="this.c"/>', '<p v-for="a in b"><i v-for="c in this.d"/></p>'),
      ...inDiv('<slot>{{ this.a | f }}</slot>', '<x-y v-slot>{{ this.a }}</x-y>', box('', '<p :a="this"/>')),
      '<x-y><template slot-scope="s" v-if="this.a"/></x-y>',
    ],
    sound: [
      ...listeners('this.a', '() => this.a()', 'f(function () { this.a })', "f('this', a.this)"),
      ...inDiv('{{ this.a }}', '<p v-for="a in this.b"/>', '<p v-if="a"/><p v-else-if="this.b" v-for="c in d"/>'),
      ...inDiv('<p v-for="a in b" :c="d.bind(this, a)"/>', '<slot :a="this.b"/>', '<x-y v-slot :a="this.b"/>'),
      ...inDiv(box('', '<p v-once>{{ this.a }}</p>'), box('', '<x-y inline-template><p :a="this.b"/></x-y>')),
      '<x-y><template #a v-if="this.b"/><p :slot="this.c" slot-scope="s"/><p slot="d">{{ this.e }}</p></x-y>',
      ['<p><slot>{{ this.a }}</slot></p>', { vueVersion: '2.6.12' }],
    ],
  },
  'spread-of-non-array': {
    found: [
      ...[
        '[...new Map(a)]',
        '[0, ...Array(3).keys()]',
        '[...a.values()]',
        "[...'ab']",
        'f(...new Set(a))',
        '[...a.trim()]',
      ].map((code) => [`<p :a="${code}"/>`, OLD]),
      ...['data: () => ({ a: new Set() })', 'props: { a: { type: String } }'].map((options) => [
        '<p :a="[...a]"/>',
        { ...OLD, componentSource: `<script>export default { ${options} }</script>` },
      ]),
    ],
    sound: [
      '<p :a="[...new Set(a)]"/>',
      ...['[...a]', '[...Object.keys(a)]', '[...Array.from(new Set(a))]', '[b, ...a.keys()]', '{ ...new Set(a) }'].map(
        (code) => [`<p :a="${code}"/>`, OLD],
      ),
      [
        '<x-y v-slot="a">{{ [...a] }}</x-y>',
        { ...OLD, componentSource: '<script>export default { props: { a: Set } }</script>' },
      ],
    ],
  },
  'bound-asset-path': {
    found: ['<img :src="\'@/a/\' + b">', '<video :poster="a ? b : `~/c`"/>', '<img v-bind:src="a || \'~@/b\'">'],
    sound: [
      ...inDiv('<img src="@/a">', '<img :src="require(`@/${a}`)">', '<img :src="a + \'@/b\'">', '<img :alt="\'~5\'">'),
      ...inDiv('<x-y :src="\'@/a\'"/>', '<img is="x-y" :src="\'@/a\'">', '<img :src="\'@/a\' | resolve">'),
    ],
  },
  'misleading-error': {
    found: [
      ...inDiv('{{ {a:1}}}', '{{ "}}" }}', '<p :a="b | default(1)"/>', '{{ a | date:"b" }}'),
      ['<p>[[ a[b[0]] ]]</p>', BRACKETS],
    ],
    sound: [
      ...inDiv('{{ a }}}', '{{ a b }} }}', '{{ a | date:short }}', '<p :a="b c | to-upper"/>', '<!-- a -->'),
      '<x-y v-slot:a="{ b }"/>',
    ],
  },
};

describe.each(Object.entries(KINDS))('%s', (rule, { found, sound }) => {
  const rows = (cases) => cases.map((it) => [it].flat()).map(([source, options]) => [source, options]);
  test.each(rows(found))('is found in %j %j', (source, options) => expect(rulesIn(source, options)).toEqual([rule]));
  test.each(rows(sound))('is not found in %j %j', (source, options) => expect(rulesIn(source, options)).toEqual([]));
});

test.each([
  ['<script>// <script></script>\nexport default {}</script>', 1],
  ['<script setup lang="ts">const a: string = `<p></SCRIPT><p></p>`</script>', 1],
  ['<script>a = "<script></script><script></script>"</script>', 1],
  ['<script>a = "<\\/script>"</script>', 0],
  ['<script>a // b</script><script setup>c\n</script>', 0],
  ['<script>a = "</script><docs><script></script></docs>', 0],
])('script-cut-short in %j: %i', (source, count) => {
  expect(rulesIn(source, {}, parseComponent)).toEqual(Array(count).fill('script-cut-short'));
});

test.each([
  ['<style scoped>a :deep(b), :deep(c) {}</style>', '2.6.14', 2],
  ['<style scoped>a { b: url(//c) } :deep(d) {}</style>', '2.6.14', 1],
  ['<style scoped>a :deep(b) {}</style>', '2.7.0', 0],
  ['<style scoped lang="scss">/* :deep(a) */ ::v-deep b { c: ":deep(d)" } // :deep(e)</style>', '2.6.14', 0],
  ['<!-- vtc-native-ignore unsupported-deep --><style scoped>:deep(a) {}</style>', '2.6.14', 0],
])('unsupported-deep in %j on Vue %s: %i', (source, vueVersion, count) => {
  expect(rulesIn(source, { vueVersion }, parseComponent)).toEqual(Array(count).fill('unsupported-deep'));
});

test.each([
  ['&#xe3c9;', '\\ue3c9'],
  ['&shy;', '\\u00ad'],
  ['&zwj;', '\\u200d'],
  ['&#x301;', '\\u0301'],
  ['&hellip;', 'Write … instead'],
])('the advice on %s can be read', (reference, advice) => {
  expect(compile(`<p title="${reference}"/>`, STRICT).tips[0].msg).toContain(advice);
});

test('a range counts UTF-16 units from the start of the source', () => {
  const source = '\r\n <p>😀 价 {{ a }} {{ é / 2 | f }}<i\r\n\t title="😀&hellip;"\r\n\t v-model="a"/></p>';
  const marked = compile(source, STRICT).tips.map(({ start, end }) => source.slice(start, end));
  expect(marked).toEqual(['{{ é / 2 | f }}', '&hellip;', 'v-model="a"']);
});

describe('a comment', () => {
  const [ignore, wrong] = ['<!-- vtc-native-ignore model-on-plain-element -->', '<p v-model="a"/>'];
  test.each([
    ['covers the next element only', `<div>${wrong}${ignore} text <!-- b -->${wrong}${wrong}</div>`, 2],
    ['covers its content', `${ignore}<div>${ignore}<b/><i>${wrong}</i></div>`, 0],
    ['covers no element outside its parent', `<div><i>${ignore}</i>${wrong}</div>`, 1],
    ['covers a later branch', `<div><i v-if="a"/>${ignore}<p v-else v-model="a"/></div>`, 0],
    ['covers the named rules only', `<div>${ignore}<p v-model="a" @b="c?.d"/></div>`, 1],
    [
      "takes a list, a reason, and Vue's own tips",
      '<div><!--\r\n vtc-native-ignore unkeyed-component-list,uncalled-handler -- why not\r\n--><x-y v-for="a in b" @c="d;"/></div>',
      0,
    ],
  ])('%s', (_, source, count) => {
    for (const api of [compile, ssrCompile]) expect(rulesIn(source, {}, api)).toHaveLength(count);
  });
});

test("Vue's own tips keep their shape under strict", () => {
  const source = '<p><x-y v-for="a in b"/></p>';
  expect(compile(source, STRICT).tips).toEqual(compile(source, { outputSourceRange: true }).tips);
  expect(compile(source, { strict: true }).tips).toEqual(compile(source).tips);
});

test('a comment outside the template block is said to have no effect', () => {
  const source =
    '<!-- vtc-native-ignore stale-slot -->\n<template><!-- vtc-native-ignore stale-slot --><p/></template>';
  expect(parseComponent(source, STRICT).tips).toMatchObject([{ rule: 'unknown-rule', start: 0 }]);
});

test('a tip on an input with a bound type comes once, with its range', () => {
  const { tips } = ssrCompile('<p><input v-model="a" :type="b" style="c:\nd"></p>', STRICT);
  expect(tips).toMatchObject([{ rule: 'escape-in-server-style', start: 32, end: 44 }]);
});
