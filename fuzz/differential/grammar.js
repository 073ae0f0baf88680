'use strict';

// Templates, component files and options that reach every directive, modifier and slot form.

const { expression, pattern, statements, words } = require('./expressions');

const TAGS = [
  ...words('div div div span p p ul li a b i button template template template slot x-y x-y my-box Foo component'),
  ...words('input input textarea select option img br video source pre svg use foreignObject math transition-group'),
  ...words('script style table tr td DIV BR Pre Slot a:b é-x x-é aK'),
];
const ATTRIBUTES = [
  ...words('id title value type name href src poster xlink:href muted checked selected disabled draggable translate'),
  ...words(
    'class style key ref is slot true-value false-value data-test inner-html tabIndex className myProp a-b 1 02',
  ),
];
const EVENTS = words('click click input change blur keyup my-event update:a 2 10');
const EVENT_MODIFIERS = words(
  'stop prevent self ctrl shift alt meta exact left middle right capture once passive native enter esc tab space up down delete 13 0 -5 7x page-down ctrl.shift.alt.meta.exact ',
);
const URLS = [
  ...words(
    './a.png ../b/c.svg#icon ~pkg/a.png ~/a.png @/a.png /a.png a.png #id //h/a.png https://h/a.png data:image/png;x',
  ),
  ...words('./a.png?x=1#y ./é.png .\\a.png ~ ~#a mailto:a@b#c ftp://h#a ./a/../../b/ ./a\'b.svg#c"d'),
  './a b.svg#c d',
  '',
];
const SPACES = ['', '', ' ', ' ', '\n', '\n  ', '\r\n', '\t', '\u00a0', '\ufeff', '\u0085', '\f'];
const TEXTS = [
  ...words(
    'text 中文 😀 \ud83d \ude00 \u{10ffff} < > & " \' \\ &amp; &lt &nbsp; &#32; &#x10ffff; &#0; &notit; &#10; &quot;',
  ),
  ...words('{{ }} { [[ ]] ${ \u2028 \0 \r $& <1 </ <! --> ]>'),
];

function text(random) {
  const binding = (open, close) => `${open}${random.pick(SPACES)}${expression(random)}${random.pick(SPACES)}${close}`;
  const piece = () =>
    random.pick([TEXTS, SPACES, SPACES, ['word'], [() => binding('{{', '}}')]].map((it) => () => random.pick(it)));
  return piece() + random.several(2, piece) + (random.chance(0.03) ? binding('[[', ']]') : '');
}

function attribute(random) {
  const modifiers = (list, most) => random.several(most, () => `.${random.pick(list)}`);
  const argument = (list) =>
    random.chance(0.1) ? random.pick(['[a]', '[a.b]', '[a[0]]', '[a + b]', '[1]', '']) : random.pick(list);
  const value = () => expression(random);
  const target = () => random.pick(['a', 'item', 'form.name', 'a[b]', "a['k'].c[d[0]]", ' a ', value]);
  const alias = () =>
    random.pick([() => pattern(random), '(item, i)', '(item, k, i)', () => `(${pattern(random)}, i)`, '(a,b,)']);
  const candidate = () => `${random.pick(URLS.slice(0, 10))}${random.pick(['', ' 2x', '\n 100w'])}`;
  const [name, content] = random.pick([
    () => [random.pick(ATTRIBUTES), random.pick(['x', '', 'false', undefined, () => text(random)])],
    () => [
      random.pick(['class', 'style']),
      random.pick([' a  b\n c', 'top:0; left : 1px;', 'b:url(a;b);2:x;c:"d"', 'a:\nb:c']),
    ],
    () => [random.pick(['src', 'href', 'poster', 'xlink:href']), random.pick(URLS)],
    () => ['srcset', candidate() + random.several(2, () => `,${random.pick([' ', '\n'])}${candidate()}`)],
    () => ['type', random.pick(words('checkbox radio range file text button text/javascript text/x'))],
    () => [`${random.pick([':', ':', 'v-bind:'])}${argument(ATTRIBUTES)}`, value()],
    () => [`:${argument(ATTRIBUTES)}${modifiers(words('prop camel sync other'), 2)}`, target()],
    () => [
      `${random.pick(['@', '@', 'v-on:'])}${argument(EVENTS)}${modifiers(EVENT_MODIFIERS, 3)}`,
      statements(random),
    ],
    () => [
      `@${random.pick(EVENTS)}${modifiers(EVENT_MODIFIERS, 1)}`,
      random.pick(['go', 'a.b', 'go(1)', 'functional()', '', value]),
    ],
    () => [`v-model${modifiers(words('lazy number trim'), 1)}`, target()],
    () => [random.pick(['v-model', ':type', ':value']), target()],
    () => ['v-for', `${alias()} ${random.pick(['in', 'in', 'of', 'on'])} ${value()}`],
    () => [random.pick(['v-if', 'v-if', 'v-else-if', ':key', 'v-show', 'v-html', 'v-text']), value()],
    () => [random.pick(['v-if', 'v-else-if']), 'a'],
    () => [
      random.pick(words('v-else v-else v-once v-once v-pre v-cloak inline-template v-if v-for v-text')),
      undefined,
    ],
    () => [`${random.pick(['v-bind', 'v-on'])}${modifiers(words('prop sync'), 1)}`, value()],
    () => [
      `v-custom${random.pick(['', () => `:${argument(['arg', 'a:b'])}`])}${modifiers(words('m 2 1'), 2)}`,
      random.pick([undefined, value]),
    ],
    () => [
      random.pick(['v-slot', () => `v-slot:${argument(['a', 'a.b'])}`, () => `#${argument(['a', 'default', '1'])}`]),
      random.pick([undefined, () => pattern(random)]),
    ],
    () => [random.pick(['slot-scope', 'scope', 'slot']), random.pick(['', () => pattern(random)])],
  ]);
  if (content === undefined) return name;
  if (/^[\w.]+$/.test(content) && random.chance(0.1)) return `${name} = ${content}`;
  return content.includes("'") || random.chance(0.8)
    ? `${name}="${content.replace(/"/g, '&quot;')}"`
    : `${name}='${content}'`;
}

function element(random, depth) {
  const tag = random.pick(TAGS);
  const attributes = random.several(
    random.pick([0, 1, 2, 4]),
    () => random.pick([' ', ' ', '\n  ']) + attribute(random),
  );
  if (random.chance(0.15)) return `<${tag}${attributes}${random.pick(['/>', ' />', '>'])}`;
  const isVoid = /^(input|img|br|source)$/.test(tag);
  return `<${tag}${attributes}>${isVoid ? '' : `${children(random, depth)}</${tag}>`}`;
}

function children(random, depth) {
  const child = () => {
    if (random.chance(0.04))
      return random.pick(['<!-- c -->', '<!-- -->', '<!-->', '<![if]>', '<!DOCTYPE x>', '</p>', '</br>', '</div>']);
    if (depth === 0 || random.chance(0.3)) return text(random);
    const chain = (name) =>
      `<${random.pick(['p', 'template', 'x-y'])} ${name}>${children(random, 0)}</p></template></x-y>`;
    return random.chance(0.05) ? chain('v-if="a"') + chain('v-else') : element(random, depth - 1) + random.pick(SPACES);
  };
  return random.several(3, child);
}

function template(random) {
  const content = random.pick([
    () => `<div>${children(random, 2)}</div>`,
    () => `<div>${element(random, 2)}${element(random, 1)}</div>`,
    () =>
      `<x-y>${random.several(
        3,
        () => `<template ${attribute(random)} #${random.pick(['a', 'b'])}>${children(random, 1)}</template>`,
      )}</x-y>`,
    () => `<p><input ${attribute(random)} v-model="a" :type="b" ${attribute(random)}></p>`,
    () => element(random, 3),
    () => children(random, 2),
  ]);
  return random.pick(SPACES) + content + random.pick(SPACES);
}

const CODE_PIECES = [...words(`// // a a v-bind( v-bind( v-bind ( ) ) ) ' " /* */ 'a.b'`), ' ', 'export default {}'];

function component(random) {
  const line = () => (random.chance(0.4) ? text(random) : random.several(5, () => random.pick(CODE_PIECES)));
  const attributes = words(
    'scoped module module="m" setup lang="ts" lang="scss" lang="pug" lang="jsx" lang="" src="./a" src="" 2="x" a="&amp;"',
  );
  const lines = () =>
    random.several(4, () => random.pick(['\n', '\r\n']) + random.pick(['', ' ', '  ', '\t', '\u3000']) + line());
  const block = () => {
    const tag = random.pick(words('template template script script style style docs Script p'));
    const start = `<${tag}${random.several(2, () => ` ${random.pick(attributes)}`)}`;
    if (random.chance(0.1)) return `${start}/>`;
    return `${start}>${random.pick(['', '', line])}${lines()}${
      tag === 'template' ? template(random) : ''
    }${lines()}</${tag}>${random.pick(SPACES)}`;
  };
  return random.pick(SPACES) + random.several(4, block);
}

const BINDINGS = [
  { a: 'setup-ref', MyBox: 'setup-const', myBox: 'setup-let', Foo: 'setup-maybe-ref', b: 'props', 'x-y': 'data' },
  { XY: 'setup-reactive-const', item: 'setup-const' },
  { a: 'setup-ref', Foo: 'setup-const', __isScriptSetup: false },
  {},
];

const OPTIONS = {
  /** Upstream lacks these, or has another layout. */
  extras: { eraseTypes: [true], prettify: [true], sourceMap: [true] },
  compile: {
    whitespace: ['condense', 'condense', 'preserve', null],
    preserveWhitespace: [false, true],
    delimiters: [['[[', ']]'], ['${', '}'], ['{', '}'], null],
    comments: [true],
    optimize: [false],
    outputSourceRange: [true],
    shouldDecodeNewlines: [true],
    shouldDecodeNewlinesForHref: [true],
    expectHTML: [false, null],
    bindings: BINDINGS,
    scopeId: ['data-v-1'],
  },
  parseComponent: { pad: [true, 'line', 'space', false], deindent: [true, false], outputSourceRange: [true] },
  parse: { sourceMap: [true, false], needMap: [true, false], sourceRoot: ['src', 'C:\\app\\src'] },
  compileTemplate: {
    transformAssetUrls: [true, true, { a: 'href', img: ['poster'], '*': 'title' }],
    transformAssetUrlsOptions: [
      { includeAbsolute: true },
      { base: '/app/x' },
      { base: 'http://localhost:1/a/' },
      { base: 'a' },
    ],
    isProduction: [true, false],
    isFunctional: [true, 'true'],
    optimizeSSR: [true],
    bindings: BINDINGS,
  },
};

function options(random, api, probability = 0.2) {
  const chosen = Object.entries(OPTIONS[api]).filter(([name]) =>
    random.chance(name === 'outputSourceRange' ? 0.5 : probability),
  );
  return Object.fromEntries(chosen.map(([name, values]) => [name, random.pick(values)]));
}

module.exports = { attribute, component, options, template, text };
