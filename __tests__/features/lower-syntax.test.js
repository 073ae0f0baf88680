'use strict';

const { parse } = require('acorn');
const ts = require('typescript');
const transpile = require('vue-template-es2015-compiler');
const { compile, ssrCompile } = require('../..');
const { compileTemplate } = require('../../sfc');
const { Random } = require('../../fuzz/differential/random');
const corpus = require('../support/corpus');
const { sample } = require('../support/sample');
const { trace } = require('../support/trace');
const { withEnvironment } = require('../support/upstream');

function expression(random, depth) {
  const inner = () =>
    depth > 0 ? expression(random, depth - 1) : random.pick(['a', 'b', 'local', 'none', '1_0', '0']);
  const key = () => random.pick(['x', 'y', 'none']);
  const link = () =>
    random.pick([
      () => `${random.pick(['.', '?.', ' /* ?. */ ?. '])}${key()}`,
      () => `${random.pick(['', '?.'])}[${inner()}]`,
      () => `${random.pick(['', '?.', '?. '])}(${random.several(2, inner, ',')})`,
    ]);
  const start = () => random.pick(['a', 'b', 'local', 'none', () => `(${inner()})`]);
  const chain = () => start() + link() + random.several(3, link);
  const target = () => random.pick(['a', 'none', '(b)', () => `${start()}.${key()}`, () => `${start()}[${inner()}]`]);
  return random.pick([
    chain,
    chain,
    () => `(${chain()})${link()}`,
    () => `(${inner()}) ?? (${inner()}) ?? ${chain()}`,
    () => `(${target()} ${random.pick(['||=', '&&=', '??='])} ${inner()})`,
    () => `delete ${start()}?.${key()}`,
    () => `[1].map((local) => ${inner()})[0]`,
    () => `(function () { b()\n${chain()}\nreturn ${inner()} })()`,
  ]);
}

const PLACES = [
  (code) => `<p v-a="${code}"/>`,
  (code) => `<p><b v-for="local in list" v-a="${code}"/></p>`,
  (code) => `<x-y #default="local"><b v-a="${code}"/></x-y>`,
  (code) => `<p @a="a()\n${code}; seen(${code})"/>`,
];

const helpers = ({ spy, seen }) => ({
  list: [spy('item')],
  _l: (list, each) => list.map((item) => each(item)),
  _u: ([{ fn }]) => fn(spy('scope')),
  _c: (_, { directives, on } = {}) => (directives ? seen(directives[0].value) : on?.a()),
});
const run = (render) => trace(render, ['a', 'b', 'local', 'none'], helpers);

test('lowered code gives the values and calls of the original, also after buble, and is ES5', () => {
  withEnvironment('production', () => {
    for (let seed = 0; seed < 1500; seed++) {
      const random = new Random(seed);
      const source = PLACES[seed % PLACES.length](expression(random, 1));
      const [original, lowered] = [false, true].map((lowerSyntax) => compile(source, { lowerSyntax }).render);
      const module = transpile(`var render = function () {${lowered}}`);
      parse(module, { ecmaVersion: 5 });

      const expected = { source, log: run(new Function(original)) };
      expect({ source, log: run(new Function(lowered)) }).toEqual(expected);
      expect({ source, log: run(new Function(`${module}; return render`)()) }).toEqual(expected);
    }
  });
});

test('v-model, filters, defaults and hoisted trees are lowered too, on the server as well', () => {
  const source = `<div><input v-model="a?.b.c"><p v-once>{{ a?.b | f(c ?? 1_0) }}</p><x-y #a="{ b = c?.d }"/></div>`;
  for (const compiler of [compile, ssrCompile]) {
    const { render, staticRenderFns } = compiler(source, { lowerSyntax: true });
    for (const body of [render, ...staticRenderFns]) expect(() => transpile(`function f() {${body}}`)).not.toThrow();
  }
});

/** The text that `{{ expression }}` renders once it is lowered, and its code. */
function evaluate(expression, data) {
  const source = `<p>{{ ${expression} }}</p>`;
  const { code } = compileTemplate({ source, isTS: true, compilerOptions: { lowerSyntax: true } });
  const { outputText } = ts.transpileModule(code, { compilerOptions: { target: 'esnext' } });
  const vm = { ...data, _self: { _c: (_, [text]) => text }, _v: String, _s: String };
  return { code, text: new Function(`${outputText}; return render`)().call(vm) };
}

const KEY_THAT_REENTERS = (again) => `rows[n][n ? (${again}, 'id') : 'id']?.()`;

test.each([
  ['a tag', '(rows[1]?.id)`x`'],
  ['a tag after new', 'new (rows[1]?.make)`x`().n'],
  ['an arrow function', `(f => f(f, 1))((f, n) => ${KEY_THAT_REENTERS('f(f, 0)')})`],
  ['a default', `(f => f(f, 1))(function (f, n, [id = ${KEY_THAT_REENTERS('f(f, 0)')}] = []) { return id })`],
  ['a field', `((n, C = class { id = ${KEY_THAT_REENTERS('n--, new C()')} }) => new C().id)(1)`],
  ['a cast', '(rows[1]?.id as F)() * (rows[1]?.id)!() * (rows[1].id as F)?.()'],
  ['type arguments', 'rows[1].id?.&lt;T>()'],
])('a method keeps its this in %s', (_, expression) => {
  const rows = [0, 1].map((n) => ({
    n,
    id() {
      return this.n;
    },
    make() {
      return Object.bind(null, this);
    },
  }));
  const { code, text } = evaluate(expression, { rows });
  expect([text, code.includes('?.')]).toEqual(['1', false]);
});

test('code that is too deep to lower is an error, unless there is nothing to lower', () => {
  const errors = (text) => compile(`<p>${text.repeat(11_000)}</p>`, { lowerSyntax: true }).errors;
  expect(errors('{{ a?.b }} ')).toEqual([expect.stringMatching(/cannot be rewritten.*32768/)]);
  expect(errors('{{ page_data }} ')).toEqual([]);
});

test('a template that buble parses keeps its code', () => {
  const sources = [
    `<p title="a?.b ?? 1_0" :a="a?.5:a_1">{{ '??' }} ||=</p>`,
    ...sample(corpus.templates()).map((it) => it.source),
  ];
  const changed = sources.filter((source) => compile(source, { lowerSyntax: true }).render !== compile(source).render);
  for (const source of changed) {
    expect(() => transpile(`function f() {${compile(source).render}}`)).toThrow('Unexpected token');
  }
  expect(changed.length).toBeLessThan(sources.length / 10);
});
