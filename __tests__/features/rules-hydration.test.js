/** @jest-environment jsdom */
/* global document */
'use strict';

// `repaired-nesting`, against a real HTML parser and real Vue.

const Vue = require('vue');
const { ssrCompile } = require('../..');
const { published } = require('../support/upstream');

Vue.config.productionTip = Vue.config.devtools = false;
Vue.config.silent = true;

const isReported = (source) =>
  ssrCompile(source, { strict: true, outputSourceRange: true }).tips.some(({ rule }) => rule === 'repaired-nesting');

/** Whether Vue can take over the page that a browser makes of the HTML. */
function hydrates(source) {
  const render = (element) => new Vue(published().compileToFunctions(source)).$mount(element).$el;
  const page = document.createElement('div');
  page.innerHTML = render().outerHTML;
  const root = page.firstChild;
  root.setAttribute('data-server-rendered', 'true');
  return render(root) === root;
}

/** Vue fills an element that the page has empty, whatever should be in it. So each nesting ends in text. */
const FIRST_CHILD = { table: 'tbody', tbody: 'tr', tr: 'td' };
const nest = ([tag, next = FIRST_CHILD[tag], ...inner]) => `<${tag}>${next ? nest([next, ...inner]) : 'a'}</${tag}>`;

beforeAll(() => jest.spyOn(console, 'warn').mockImplementation(() => {}));

test.each([
  [
    '<table><tr v-for="n in 2"><td>{{ n }}</td></tr></table>',
    '<table><tbody><tr v-for="n in 2"><td>{{ n }}</td></tr></tbody></table>',
  ],
  ['<table><tbody>a<tr/></tbody></table>', '<table><tbody><tr><td>a</td></tr></tbody></table>'],
  ['<p><template v-if="true"><div/></template></p>', '<p><template v-if="true"><span/></template></p>'],
  ['<table><input type="text"></table>', '<table><input type="hidden"></table>'],
])('%s does not hydrate, and %s does', (...sources) => {
  const outcomes = sources.map((it) => `<div>${it}</div>`).map((it) => [hydrates(it), isReported(it)]);
  expect(outcomes).toEqual([
    [false, true],
    [true, false],
  ]);
});

test('it is reported just where hydration fails, in each nesting of three tags', () => {
  const tags = 'a button dd div form h1 li p table tbody td tr'.split(' ');
  const triples = tags.flatMap((a) => tags.flatMap((b) => tags.map((c) => [a, b, c])));
  const inTable = tags.flatMap((outer) => tags.map((inner) => [outer, 'table', 'tbody', 'tr', 'td', inner]));
  const sources = [...triples, ...inTable].map((path) => nest(['section', ...path]));
  const sound = sources.filter((source) => ssrCompile(source).errors.length === 0);
  expect(sound.length).toBeGreaterThan(1000);
  expect(sound.filter((source) => isReported(source) === hydrates(source))).toEqual([]);
});

test.each([
  '<tr><td/></tr>',
  '<table><x-row/><tr is="x-body"/><slot/></table>',
  '<p><x-popup><ul/></x-popup></p>',
  '<client-only><table><tr/></table></client-only>',
  '<a><svg><a/></svg></a>',
])('it is not reported where the page is unknown or sound: %s', (source) => expect(isReported(source)).toBe(false));
