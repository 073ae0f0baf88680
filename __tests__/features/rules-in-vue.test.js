/** @jest-environment jsdom */
/* global document, getComputedStyle */
'use strict';

// Each pitfall, compiled by Vue's own compiler and run in real Vue: it misbehaves, and the tip's advice cures it.

const Vue = require('vue');
const ours = require('../..');
const { published } = require('../support/upstream');

Vue.config.productionTip = Vue.config.devtools = false;
Vue.config.silent = true;

const slotIn = (tag, name, props) =>
  function (h) {
    return h(tag, this.$scopedSlots[name]?.(props?.(this) ?? {}));
  };
Vue.component('XBox', { render: slotIn('div', 'default') });
Vue.component('XCard', { render: slotIn('div', 'head') });
Vue.component('XVal', { props: ['v'], render: slotIn('div', 'default', ({ v }) => ({ v })) });
Vue.component('DateRange', { render: (h) => h('p', 'dates') });
Vue.component('XSheet', {
  props: ['open'],
  render: function (h) {
    return h('p', this.open);
  },
});
Vue.filter('money', (amount) => `$${amount}`);

/** The component as a build would make it. */
function build(source, { bindings, ...compilerOptions } = {}) {
  const { code, errors } = published('sfc').compileTemplate({ source, bindings, compilerOptions, prettify: false });
  if (errors.length > 0) throw new Error('does not compile');
  return new Function('require', `'use strict'\n${code}\nreturn { render, staticRenderFns }`)((request) =>
    request.replace('@', '/built'),
  );
}

/** What `look` sees as `n` goes through 1, 2 and 3, or the error that stops it. */
async function watch(source, { options, component, look = text, around }) {
  let failure;
  Vue.config.errorHandler = (error) => (failure ??= error);
  try {
    const count = () => vm.calls++;
    const state = {
      n: 1,
      calls: 0,
      api: { save: count },
      kind: { id: 'save' },
      сохранить: count,
      价格: 300,
      list: [1, 0],
    };
    const own = { ...build(source, options), data: () => state, ...component };
    const vm = new Vue(around ? { ...build(around), data: state, components: { own } } : own).$mount();
    const seen = [];
    for (const n of [1, 2, 3]) {
      vm.n = n;
      await vm.$nextTick();
      if (failure) throw failure;
      seen.push(look(vm));
    }
    return [...new Set(seen)].join();
  } catch (error) {
    return error.message;
  }
}

const text = (vm) => vm.$el.textContent;
const html = { look: (vm) => vm.$el.outerHTML };
const clicks = { look: (vm) => (vm.$el.click(), vm.calls) };
const box = (attributes, content, onSlot = '') =>
  `<x-box ${attributes}><template #default="s" ${onSlot}>${content}</template></x-box>`;
const three = (second, third) =>
  `<div>${box('v-if="n===1"', 1)}${box(`v-else-if="n===2" ${second}`, 2)}${box(`v-else ${third}`, 3)}</div>`;
const inElse = (content) => `<x-val :v="n" v-slot="outer"><i v-if="outer.v<0"/>${content}</x-val>`;
const showsValue = {
  props: ['value'],
  render(h) {
    return h('p', this.value);
  },
};
const forwarding = { around: '<own>{{ n }}</own>' };
const withSetup = (name, kind, value) => ({
  options: { bindings: { [name]: kind } },
  component: { setup: () => ({ __sfc: true, [name]: value() }) },
});

// The rule, the wrong template and what it shows, the advised one and what it shows.
// prettier-ignore
const PITFALLS = [
  ...['api?.save', 'api[kind.id]', 'сохранить', 'n && api.save'].map((name) =>
    ['uncalled-handler', `<a @click="${name}"/>`, '0', `<a @click="${name}($event)"/>`, '1,2,3', clicks]),
  ['uncalled-handler', '<a @click="async () => api.save()"/>', '0', '<a @click="api.save"/>', '1,2,3', clicks],
  ['uncalled-handler', '<a @click="api.save.bind(null)"/>', '0', '<a @click="api.save"/>', '1,2,3', clicks],
  ['modifiers-on-listener-object', '<a v-on.once="{ click: api.save }"/>', '1,2,3', '<a @click.once="api.save"/>', '1', clicks],
  ['model-on-plain-element', '<Switch v-model="n"/>', '', '<Toggle v-model="n"/>', '1,2,3',
    { component: { components: { Switch: showsValue, Toggle: showsValue } } }],
  ['model-on-plain-element', '<div v-model="n"/>', '', '<input v-model="n">', '1,2,3', { look: (vm) => vm.$el.value ?? text(vm) }],

  ['filter-as-bitwise-or', '<p>{{ 6\n / 2 | money }}</p>', '3', '<p>{{ (6\n) / 2 | money }}</p>', '$3'],
  ['filter-as-bitwise-or', '<p>{{ 价格 / 100 | money }}</p>', '3', '<p>{{ (价格) / 100 | money }}</p>', '$3'],
  ['filter-as-bitwise-or', '<p>{{ (价格 / 100) | money }}</p>', '3', '<p>{{ (价格) / 100 | money }}</p>', '$3'],
  ['filter-as-bitwise-or', "<p>{{ '\\\\' | money }}</p>", '0', "<p>{{ '\\x5c' | money }}</p>", '$\\'],
  ['filter-as-bitwise-or', '<p v-text="3 | money"/>', '3', `<p v-text="$options.filters['money'](3)"/>`, '$3'],
  ['prefixed-global', '<p>{{ BigInt(7) }}</p>', '_vm.BigInt is not a function', '<p>{{ big(7) }}</p>', '7', { component: { methods: { big: (n) => BigInt(n) } } }],
  ['type-arguments-as-comparison', '<a @click="api.save<Event>($event)"/>', '0', '<a @click="api.save($event)"/>', '1,2,3', clicks],
  ['condition-outside-loop', '<p><b v-for="a in list" v-if="a" v-once>{{ a }}</b></p>', '',
    '<p><b v-for="a in list.filter(Boolean)" v-once>{{ a }}</b></p>', '1'],

  ['tag-in-interpolation', '<p>{{ n<calls ? "low" : "high" }}</p>', '{{ n "low" : "high" }}', '<p>{{ n&lt;calls ? "low" : "high" }}</p>', 'high'],
  ['tag-in-interpolation', '<p>{{ "<b>a</b>" }}</p>', '{{ "a" }}', '<p>{{ "&lt;b>a&lt;/b>" }}</p>', '<b>a</b>'],
  ['interpolation-as-text', '<p>[[ 1 +\r\n 2 ]]</p>', '[[ 1 +\r\n 2 ]]', '<p>[[ 1 +\n 2 ]]</p>', '3', { options: { delimiters: ['[[', ']]'] } }],
  ['entity-in-attribute', '<p title="a&hellip;"/>', 'a&hellip;', '<p title="a…"/>', 'a…', { look: (vm) => vm.$el.title }],
  ['entity-in-attribute', `<p v-text="'&nbsp;'"/>`, '&nbsp;', `<p v-text="'\\u00a0'"/>`, '\u00a0'],
  ['lost-no-break-space', '<td>\u00a0</td>', '', '<td>&nbsp;</td>', '\u00a0'],
  ['nested-pre', '<pre><pre>a</pre>b  c</pre>', 'ab c', '<pre><div>a</div>b  c</pre>', 'ab  c', { options: { whitespace: 'condense' } }],

  ['stale-slot', three('', ''), '1,2', three('key="2"', 'key="3"'), '1,2,3'],
  ['stale-slot', `<p><x-box v-if="n===1"/>${box('v-else', 2)}</p>`, '', `<p><x-box v-if="n===1" key="1"/>${box('v-else key="2"', 2)}</p>`, ',2'],
  ['stale-slot', inElse('<x-box v-else v-slot="s">{{ outer.v }}</x-box>'), '1', inElse(box('v-else', '{{ outer.v }}', 'v-if="true"')), '1,2,3'],
  ...[
    [(cure) => `<x-val :v="n">${box('slot-scope="outer"', '{{ outer.v }}', cure)}</x-val>`],
    [(cure) => box('', '<i v-if="false"/><slot v-else/>', cure), forwarding],
    [(cure) => box('', box('', '<slot/>'), cure), forwarding],
  ].map(([template, setting]) => ['stale-slot', template(''), '1', template('v-if="true"'), '1,2,3', setting]),
  ['condition-outside-slot', '<x-val :v="n"><template v-slot="{ v }" v-if="v">{{ v }}</template></x-val>', '',
    '<x-val :v="n"><template v-slot="{ v }"><template v-if="v">{{ v }}</template></template></x-val>', '1,2,3'],
  ['condition-outside-slot', '<x-val :v="n"><template slot-scope="{ v }" v-for="a in v">a</template></x-val>', '',
    '<x-val :v="n"><template slot-scope="{ v }"><template v-for="a in v">a</template></template></x-val>', 'a,aa,aaa'],
  ['slot-under-v-pre', '<x-card><p slot="head" v-pre>{{ a }}</p></x-card>', '', '<x-card><template #head><p v-pre>{{ a }}</p></template></x-card>', '{{ a }}'],
  ['template-under-v-pre', '<div><p v-pre><template><b/></template></p></div>', '<div><p><b></b></p></div>',
    '<div><p><component is="template"><b v-pre/></component></p></div>', '<div><p><template></template></p></div>', html],

  ['ignored-attribute', '<p><template v-show="false"><b/></template></p>', '<p><b></b></p>', '<p><template v-if="false"><b/></template></p>', '<p><!----></p>', html],
  ['ignored-attribute', '<x-box><template slot="default" id="a"><b/></template></x-box>', '<div><b></b></div>', '<x-box><b id="a"/></x-box>', '<div><b id="a"></b></div>', html],
  ['ignored-attribute', '<p><slot class="a"/></p>', '<p></p>', '<p class="a"><slot/></p>', '<p class="a"></p>', html],
  ['model-argument', '<x-sheet v-model:open="n"/>', '', '<x-sheet :open.sync="n"/>', '1,2,3'],
  ['replaced-slot', '<x-card><template v-if="n===1" #head>a</template><template v-if="n>1" #head>b</template></x-card>', ',b',
    '<x-card><template v-if="n===1" #head>a</template><template v-else #head>b</template></x-card>', 'a,b'],
  ['style-cut-short', '<p style="margin: 1px\n 2px"/>', '1px', '<p style="margin: 1px 2px"/>', '1px 2px', { look: (vm) => vm.$el.style.margin }],
  ...[
    [(n) => `<p><b v-for="a in 1">{{ ${n} }}</b></p>`, undefined],
    [(n) => box('', `{{ ${n} }}`), null],
    [(n) => `<p><slot>{{ ${n} }}</slot></p>`, undefined],
  ].map(([template, self]) => ['lost-this', template('this.n'), `Cannot read properties of ${self} (reading 'n')`, template('n'), '1,2,3']),
  ...['@click="$api.save()"', '@click.stop="$api.save"'].map((listener) =>
    ['lost-this', `<a ${listener.replace('$', 'this.')}/>`, "Cannot read properties of null (reading 'api')", `<a ${listener.replace('$', '')}/>`, '1,2,3', clicks]),
  ['bound-asset-path', '<img :src="`@/${n}.svg`">', '@/1.svg,@/2.svg,@/3.svg', '<img :src="require(`@/${n}.svg`)">', '/built/1.svg,/built/2.svg,/built/3.svg',
    { look: (vm) => vm.$el.getAttribute('src') }],

  ['misleading-error', '<p>{{ [{a:{b:1}}].length }}</p>', 'does not compile', '<p>{{ [{a:{b:1} }].length }}</p>', '1'],
  ['misleading-error', '<p>{{ "}}" }}</p>', 'does not compile', '<p>{{ "\\u007d}" }}</p>', '}}'],
  ['misleading-error', '<x-card v-slot:head="{ a = 1 }">{{ a }}</x-card>', 'does not compile', '<x-card #head="{ a = 1 }">{{ a }}</x-card>', '1'],
  ['misleading-error', '<p :title="1 | money:short">a</p>', 'does not compile', `<p :title="1 | money('short')">a</p>`, 'a'],
  ['misleading-error', '<div><!-- note <p>a</p></div>', 'does not compile', '<div><!-- note --><p>a</p></div>', 'a'],
];

function rulesIn(source, { bindings, ...options } = {}) {
  const compilerOptions = { ...options, strict: true, outputSourceRange: true };
  return require('../../sfc')
    .compileTemplate({ source, bindings, compilerOptions })
    .tips.map(({ rule }) => rule);
}

beforeAll(() => jest.spyOn(console, 'error').mockImplementation(() => {}));

test.each(PITFALLS.map((row) => [row[0], row[1], row]))('%s in %j', async (rule, wrong, row) => {
  const [, , broken, right, cured, setting = {}] = row;
  expect([await watch(wrong, setting), await watch(right, setting)]).toEqual([broken, cured]);
  expect([rulesIn(wrong, setting.options), rulesIn(right, setting.options)]).toEqual([[rule], []]);
});

test.each([
  ['ref', 'setup-ref', () => Vue.ref()],
  [':value', 'setup-reactive-const', () => Vue.reactive({ from: 1 })],
])('tag-shadowed-by-binding with %s', async (attribute, kind, value) => {
  const outcome = async (name) => {
    const [source, setting] = [`<div><date-range ${attribute}="${name}"/></div>`, withSetup(name, kind, value)];
    return [await watch(source, setting), rulesIn(source, setting.options)];
  };
  expect(await outcome('dateRange')).toEqual(['', ['tag-shadowed-by-binding']]);
  expect(await outcome('range')).toEqual(['dates', []]);
});

test.each([
  ['<p>a&nbsp;b</p>', 'a b', ['lost-no-break-space']],
  ["<p>a{{ '\\u00a0' }}b</p>", 'a\u00a0b', []],
])('before 2.6.13, condense shows %s as %j', (source, shown, rules) => {
  const options = { whitespace: 'condense', vueVersion: '2.6.12' };
  const vm = new Vue(published('2.6.12').compileToFunctions(source, options)).$mount();
  expect([text(vm), rulesIn(source, options)]).toEqual([shown, rules]);
});

test.each([
  ['[...new Set(list)]', '[object Set]', ['spread-of-non-array']],
  ['Array.from(new Set(list))', 'a+b', []],
])('through buble, %s has the items %s', (items, shown, rules) => {
  const [source, options] = [`<p>{{ ${items}.join('+') }}</p>`, { vueVersion: '2.6.12' }];
  const code = require('vue-template-es2015-compiler')(
    `function render() {${published('2.6.12').compile(source).render}}`,
  );
  const vm = new Vue({ render: new Function(`${code}; return render`)(), data: { list: ['a', 'b', 'a'] } }).$mount();
  expect([text(vm), rulesIn(source, options)]).toEqual([shown, rules]);
});

test.each([
  ['.a :deep(b)', false, ['unsupported-deep']],
  ['.a ::v-deep b', true, []],
])("with Vue 2.6's tools, %s reaches into a child: %s", (selector, reaches, rules) => {
  const source = `${selector} { color: teal }`;
  const { code } = require('@vue/component-compiler-utils').compileStyle({ source, id: 'data-v-1', scoped: true });
  const page = document.body.appendChild(document.createElement('div'));
  const render = (h) => h('p', { class: 'a' }, [h({ render: (h) => h('i', [h('b')]) })]);
  const { $el } = new Vue({ _scopeId: 'data-v-1', render }).$mount(page);
  $el.appendChild(document.createElement('style')).textContent = code;
  const isStyled = getComputedStyle($el.querySelector('b')).color !== '';
  $el.remove();
  const options = { strict: true, outputSourceRange: true, vueVersion: '2.6.14' };
  const { tips } = ours.parseComponent(`<style scoped>${source}</style>`, options);
  expect([isStyled, tips.map(({ rule }) => rule)]).toEqual([reaches, rules]);
});

test.each([
  ['</script>', 'a = "<script>', ['script-cut-short']],
  ['<\\/script>', 'a = "<script><\\/script>"', []],
])('a script with %s in a string is read as %s', (endTag, content, rules) => {
  const source = `<script>a = "<script>${endTag}"</script>`;
  const { tips } = ours.parseComponent(source, { strict: true, outputSourceRange: true });
  expect([published().parseComponent(source).script.content, tips.map(({ rule }) => rule)]).toEqual([content, rules]);
});
