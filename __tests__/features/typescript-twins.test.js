'use strict';

// A template with types must do what its twin does, whose expressions TypeScript's own compiler has stripped.

const ts = require('typescript');
const { compile } = require('../..');
const { Random } = require('../../fuzz/differential/random');
const { trace } = require('../support/trace');
const { published, withEnvironment } = require('../support/upstream');

/** Each starts like a keyword, or is one of TypeScript's. */
const NAMES = ['classForm', 'asyncDialog', 'functions', 'typeofA', 'newItem', 'inbox', 'assets', 'type', 'of$', 'état'];

const TYPES = [
  ...['any', 'T', 'string | null', 'A.B[]', '(A | B)', "A | 'b' | 1", 'Array<A | b | C>', 'Record<K, V>'],
  ...["A | import('x').B", "A | import('x')", 'A | typeof b', 'A | keyof(B)', '(() => void)', '[a: A, b?: B]'],
  ...['{ [k in K]: V }', '{ a: A, b(c: C): D }', '(A extends B ? C : D)', '`a${B}`', 'A | this'],
];

function grammar(random) {
  const type = () => random.pick(TYPES);
  const cast = (code) => `${code} ${random.pick(['as', 'as', 'satisfies', 'as unknown as'])} ${type()}`;
  const wrapped = (code) => random.pick([code, `${code}!`, `(${cast(code)})`, `(<${type()}>${code})`]);
  const key = () => random.pick(['.open', '.class', '.as', "['in']", '[0]']);
  const path = (depth = 2) => wrapped(depth && random.chance(0.7) ? path(depth - 1) + key() : random.pick(NAMES));
  const whole = (code) => random.pick([code, () => cast(code)]);
  const operand = (depth) =>
    depth === 0
      ? random.pick([path, path, () => wrapped('2')])
      : random.pick([
          path,
          () => `${path()}(${random.several(2, () => value(depth - 1), ', ')})`,
          () => `${path()}?.open!.close`,
          () => `${wrapped(`(${value(depth - 1)})`)}.length`,
          () => `${wrapped('3')} .toFixed()`,
          () => `(${cast(`{ id: ${value(depth - 1)} }`)}).id`,
          () => `((a?: ${type()}): ${type()} => <T>{ id: ${value(depth - 1)} }.id)()`,
          () => `(<T,>(a: T) => (<F>function (this: T) { return a })())(${value(depth - 1)})`,
          () => `new (${cast(path())})()`,
          () => `(\`\${ ${value(depth - 1)} }\`)`,
        ]);
  const value = (depth = 1) =>
    random.pick([
      () => whole(operand(depth)),
      () => whole(`${operand(depth)} ${random.pick(['+', '/', '&&', '===', '??'])} ${operand(depth)}`),
      () => `${random.pick(['-', '~', '!'])}<A><B>${random.pick(['~', '0 + ', 'void 0 + '])}${operand(depth)}`,
      () => `${operand(0)} ** ${operand(0)} as any ** 2`,
      () => `${operand(0)} ? ${whole(operand(depth))} : ${whole(operand(depth))}`,
    ]);
  const target = () => whole(path());
  const listener = () =>
    random.pick([
      target,
      () => whole(`${path()}(${value()})`),
      () => `(e: ${type()}): void => seen(e, ${value()})`,
      () => `seen(0); let a!: ${type()}; a = ${value()}\nseen(a)`,
    ]);
  const filters = () => random.pick(['', ' | upper', ' | to-fixed | upper', ' | pad(2) | Upper']);
  return { type, whole, value, target, listener, filters };
}

/** Templates, with `js` around each piece of code. */
const PLACES = [
  (js, { value, filters }) => `<p>{{ ${js(value())}${filters()} }}</p>`,
  (js, { value, filters }) => `<p :a="${js(value())}${filters()}"/>`,
  (js, { value }) => `<p v-if="${js(value())}" v-a="${js(value())}"/>`,
  (js, { value, whole }) => `<p v-bind="${js(whole(`{ id: ${value()} }`))}"/>`,
  (js, { listener }) => `<p @a="${js(listener())}"/>`,
  (js, { listener }) => `<p @a.once.self="${js(listener())}"/>`,
  (js, { target }) => `<x-y v-model="${js(target())}"/>`,
  (js, { target }) => `<x-y :a.sync="${js(target())}"/>`,
  (js, { type, value }) =>
    `<p><b v-for="${js(`(a: ${type()}, i?: ${type()}) => 0`).slice(0, -5)} in ${js(value())}" :a="a" :i="i"/></p>`,
  (js, { type }) => `<x-y #default="${js(`({ a }: ${type()}) => 0`).slice(1, -6)}">{{ a }}</x-y>`,
];

function strip(code) {
  const [before, after] = code.includes(';') ? ['', ''] : ['f(', ');'];
  const { outputText, diagnostics } = ts.transpileModule(before + code + after, {
    compilerOptions: { target: 'esnext' },
    reportDiagnostics: true,
  });
  expect({ code, diagnostics: diagnostics.map((it) => it.messageText) }).toEqual({ code, diagnostics: [] });
  return outputText.trim().slice(before.length, -after.length || undefined);
}

const helpers = ({ spy, seen }) => ({
  _c(_, { attrs = {}, directives = [], on = {}, model } = {}) {
    [...Object.values(attrs), ...directives.map((it) => it.value)].forEach(seen);
    for (const listener of Object.values(on)) listener({ target: 0, currentTarget: 0 });
    model?.callback('typed');
  },
  _b: (_, tag, { id }) => ({ attrs: { id } }),
  _l: (list, each) => (seen(list), each(spy('item'), 'index')),
  _u: ([{ fn }]) => fn(spy('scope')),
  _f: (name) => spy(`filter ${name}`),
  _s: seen,
  _v() {},
  _e() {},
  $set: spy('$set'),
});

const run = ({ render, errors }) => ({ errors, log: trace(new Function(render), NAMES, helpers) });

test('a template with types does what it does once tsc has stripped them', () => {
  withEnvironment('development', () => {
    let finished = 0;
    for (let seed = 0; seed < 600; seed++) {
      const [source, twin] = [String, strip].map((js) =>
        PLACES[seed % PLACES.length]((code) => js(code).replaceAll('<', '&lt;'), grammar(new Random(seed))),
      );
      const expected = run(published().compile(twin));
      expect({ source, ...run(compile(source, { eraseTypes: true })) }).toEqual({ source, ...expected, errors: [] });
      finished += !/Error$/.test(expected.log.at(-1));
    }
    expect(finished).toBeGreaterThan(500);
  });
});
