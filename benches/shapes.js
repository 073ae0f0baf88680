'use strict';

// Inputs on which a careless compiler is quadratic. Each takes the API and a size, and returns the call to time.

const { slow: LIST_READING_HOOKS } = require('../__tests__/cases/hooks');

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const RANGES = { outputSourceRange: true };

const template =
  (make, options = RANGES, api = 'compile') =>
  (compilers, size) => {
    const source = make(size);
    return () => compilers[api](source, options);
  };
const component = (make, options) => template(make, options, 'parseComponent');
const module_ = (make, options) => (compilers, size) => {
  const source = make(size);
  return () => compilers.compileTemplate({ source, transformAssetUrls: true, prettify: false, ...options });
};
const style = (make, options) => (compilers, size) => {
  const source = make(size);
  return () => compilers.compileStyle({ source, filename: 'a.vue', id: 'data-v-1', ...options });
};
const script = (make) => (compilers, size) => {
  const source = make(size);
  return () => compilers.compileScript(compilers.parse({ source }), { id: 'a' });
};
const setup = (make, template = () => '') =>
  script((size) => `<template><p>${template(size)}</p></template><script setup lang="ts">${make(size)}</script>`);
const siblings = (size) => `<ul>${'<li :a="b">{{ c }}</li>'.repeat(size)}</ul>`;
const chain = (size) => `<p><a v-if="a"/>${'<a v-else-if="b"/>'.repeat(size)}</p>`;

const SHAPES = {
  'unclosed <textarea>': template((size) => `<div><textarea>${'<a</textare '.repeat(size)}`),
  'unclosed <script>': component((size) => `<script>${'<a</script '.repeat(size)}`),
  'many {{': template((size) => `<p>${'{{ a '.repeat(size)}</p>`),
  'many {{ broken by CR': template((size) => `<p>${'{{ a\r'.repeat(size)}}}</p>`),
  'many </a with no >': template((size) => `<p>${'</a '.repeat(size)}`),
  'many <a with no >': template((size) => `<p>${'<a b="" '.repeat(size)}`),
  'many :[': template((size) => `<p ${':[ '.repeat(size)}></p>`),
  'many :[ on Vue 2.6.10': template((size) => `<p ${':[ '.repeat(size)}></p>`, { vueVersion: '2.6.10' }),
  'spaces in v-for': template((size) => `<p><a v-for="a${' '.repeat(10 * size)}b"/></p>`),
  'commas in v-for': template((size) => `<p><a v-for="${'a,'.repeat(size)}} in b"/></p>`),
  'long static style': template((size) => `<p style="${numbered(size, (n) => `a${n}:b;`)}"/>`),
  'many modifiers': template((size) => `<p @a${numbered(size, (n) => `.m${n}.${n}`)}="b"/>`),
  'many filters': template((size) => `<p>{{ a${' | f'.repeat(size)} }}</p>`),
  'many quotes in a handler': template((size) => `<p @a="f(${"\\'}".repeat(size)}"/>`),
  'many attributes': template((size) => `<p${numbered(size, (n) => ` :a${n}="b" ${n}`)}/>`),
  'many properties on the server': template(
    (size) => `<p><a${numbered(size, (n) => ` :${n}.prop="b" data-${n}`)}/></p>`,
    {},
    'ssrCompile',
  ),
  'many events': template((size) => `<p${numbered(size, (n) => ` @e${n}="f" @e.m${n}="f"`)}/>`),
  'many models': template((size) => `<input type="radio"${numbered(size, (n) => ` v-model.m${n}="a"`)}/>`),
  'many slots': template(
    (size) => `<x-y is="z"${numbered(size, (n) => ` a${n}`)}>${numbered(size, (n) => `<template #s${n}/>`)}</x-y>`,
  ),
  'many diagnostics in non-ASCII text': template((size) => `<p>${'中文😀<a b="1" b="2"/>'.repeat(size)}</p>`),
  'many strict errors': template((size) => `<p>${'中\n<a :b="c;"/>'.repeat(size / 10)}</p>`, { strict: true }),
  'strict, on many rules inside a long selector': component(
    (size) => `<style scoped lang="scss">:deep(a) ${'a '.repeat(size)}{${'@media b{}c{}'.repeat(size)}}</style>`,
    { strict: true },
  ),
  'strict, on a chain of functions that assign': component(
    (size) =>
      `<template><p @click="f0">${numbered(size / 10, (n) => `<b>{{ a${n} }}</b>`)}</p></template>` +
      `<script setup>${numbered(size / 10, (n) => `let a${n}; function f${n}() { a${n}++; f${n + 1}() }\n`)}</script>`,
    { strict: true },
  ),
  'many entities': template((size) => `<p>${'&amp&aaaa&#1'.repeat(size)}</p>`),
  siblings: template(siblings),
  'siblings on the server': template(siblings, {}, 'ssrCompile'),
  'siblings with a hook': template(siblings, { modules: [{ postTransformNode: (el) => el.attrs && el.parent.tag }] }),
  ...Object.fromEntries(
    LIST_READING_HOOKS.map(({ name, source, options }) => [`hooks: ${name}`, template(source, options())]),
  ),
  'v-else-if chain': template(chain),
  'siblings in compileTemplate': module_(siblings),
  'v-else-if chain in compileTemplate': module_(chain),
  'long srcset': module_((size) => `<img srcset="${'./a,b.png 1x,'.repeat(size)}">`),
  'stray end tags in a component': component(
    (size) => `<template>${'<br>'.repeat(size)}${'</a>'.repeat(size)}</template>`,
  ),
  'many padded blocks': component((size) => '<i>中</i>\n'.repeat(size), { pad: 'space' }),
  'many CSS rules on one line, with a map': style((size) => '.中{top:0;}'.repeat(size), {
    postcssOptions: { map: { inline: false, annotation: false } },
  }),
  'nested CSS rules': style((size) => `${'a{'.repeat(size)}${'}'.repeat(size)}`),
  'a long selector': style((size) => `${'a:b/**/ >>> c:deep(d) '.repeat(size)}${',e'.repeat(size)}{}`),
  'chained pseudo-classes': style((size) => `${':a.b'.repeat(size)}{}`),
  'nested pseudo-classes': style((size) => `${':deep('.repeat(size)}a${')'.repeat(size)}{}`),
  'unclosed CSS brackets': style((size) => `a{b:${'c( ['.repeat(size)}`),
  'nested v-bind()': style((size) => `a{b:${'v-bind('.repeat(size)}c${')'.repeat(size)}}`),
  'many keyframes': style((size) => numbered(size, (n) => `@keyframes k${n}{}a{animation:k${n} 1s}`)),
  'many imports that the template uses': setup(
    (size) => numbered(size, (n) => `import A${n} from './a' // 中\n`),
    (size) => numbered(size, (n) => `<A${n} :b="{ c: d }"/>`),
  ),
  'many declarations in <script setup>': setup((size) => numbered(size, (n) => `const a${n} = ref(1);\n`)),
  'many bit flags': setup((size) => `enum A {${numbered(size, (n) => `A${n} = 1 << 1, // a\n`)}}`),
  'many generic calls with no semicolon': setup((size) => numbered(size, (n) => `const a${n} = ref<B<C>>([])\n`)),
  'many slashes that only a parser can read': setup((size) => 'a = {} / 2 / b;\n'.repeat(size)),
  'many props with defaults': setup(
    (size) =>
      `${numbered(size, (n) => `type T${n} = 1 | T${n - 1};\n`.replace('-', ''))}
      const props = withDefaults(defineProps<{${numbered(size, (n) => `a${n}?: T${n};\n`)}}>(),
        {${numbered(size, (n) => `a${n}: 1,\n`)}})`,
  ),
  'many v-bind() in a style': script(
    (size) => `<script setup>let a</script><style>${numbered(size, (n) => `a { b: v-bind(a${n}) }`)}</style>`,
  ),
  'code frame past the end': ({ generateCodeFrame }, size) => {
    const source = 'a line\r\n'.repeat(size);
    return () => generateCodeFrame(source, 0, source.length);
  },
};

module.exports = { SHAPES };
