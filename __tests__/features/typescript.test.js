'use strict';

const { compile } = require('../..');
const { compileTemplate } = require('../../sfc');
const { published, withEnvironment } = require('../support/upstream');

const build = (source, options, run = compileTemplate) =>
  run({ source, filename: 'a.vue', prettify: false, ...options });
const ERASE = { compilerOptions: { eraseTypes: true } };

// In these templates, what stands between ‹ and › is TypeScript's.
const typed = (template) => template.replace(/[‹›]/g, '');
const untyped = (template) => template.replace(/‹[^›]*›/g, '');

/** Where Vue would misread the types. */
const MISLEADING = [
  '<input v-model="form.name‹ as string›">',
  '<input v-model="form.name‹!›" type="checkbox">',
  '<x-y v-model="‹(›form[key]‹ as NS.Name[])›"/>',
  '<x-y v-model="name‹ satisfies string›"/>',
  '<x-y :a.sync="form.name‹ as Names[\'a\']›"/>',
  '<p @click="panel‹!›.open"/>',
  '<p @click.stop="‹(›panel‹ as Panel)›.open"/>',
  '<p @click="open‹ as Listener›"/>',
  '<p @click="save(a)‹!›"/>',
  '<p @click="(e‹?: Event›)‹: void› => f(e)"/>',
  '<p @click="‹<T>›(e‹: T›) => f(e)"/>',
  '<p>{{ v‹ as string | null› }}</p>',
  "<p>{{ v‹ as A | 'b' | 1 | C[]› | upper | pad(2) }}</p>",
  '<input v-model="‹(›classForm.name‹ as string)›">',
  '<p @click="‹(›asyncDialog‹ as any)›.open"/>',
  '<p @click="‹(›functions.open‹ as F)›"/>',
  "<p>{{ v‹ as Foo | import('x').Bar› }}</p>",
  "<p>{{ v‹ as Foo | import('x') | keyof(T)› | pad(2) | Upper }}</p>",
  '<p>{{ v‹!› / 2‹ as number› | upper }}</p>',
  '<p>{{ v‹!› / 2 | upper }}</p>',
  '<div><p v-for="(p‹: {[k in K]: V}›) in list"/></div>',
  '<p :a="v‹ as Array<A | b | C>›"/>',
  '<p :a="(v‹!› + 1)‹ as number | undefined› | to-fixed"/>',
];

const HARMLESS = [
  '<p @click="(f‹: () => void›) => f()"/>',
  '<p v-if="a‹!›.b" v-show="‹<boolean>›c" v-a:[d‹!›]="e‹ as E›" v-bind="f‹!›"/>',
  '<p><b v-for="(a‹: Record<K, V>›, i‹: number›) in list‹ as T[]›" :key="i‹!›"/></p>',
  '<p :a="v‹ as string› | upper(1)"/>',
  '<p v-bind="{ id: a }‹ as (A | B)›"/>',
  '<x-y #default="{ a }‹: { a: A }›">{{ a | f(b‹!›, c‹ as C›) }}</x-y>',
  '<x-y><template slot-scope="a‹: A›">{{ `${a‹!›}` }}</template></x-y>',
  '<p @a="a(); let b‹!: B›; const c‹: C› = new D‹<E>›()"/>',
  '<p @a="function (‹this: T,›e‹: E›) { f(e) }"/>',
  '<p :a="new (f().b‹ as C›)()" :b="(a?.b‹ as B›).c" :c="({}.a‹ as A›)"/>',
  '<tr :a="a &amp;&amp; b‹!›"><td v-pre>{{ a as B }}</td><th scope="a: b"/></tr>',
];

describe.each(['development', 'production'])('in %s', (mode) => {
  const inMode = (...args) => withEnvironment(mode, () => build(...args));

  test.each([...MISLEADING, ...HARMLESS])('eraseTypes compiles %s as if it had no types', (template) => {
    const expected = inMode(untyped(template), {}, published('sfc').compileTemplate);
    expect(inMode(typed(template), ERASE)).toMatchObject({ code: expected.code, errors: [] });
  });

  test.each(MISLEADING)('so does isTS with %s', (template) => {
    expect(inMode(typed(template), { isTS: true })).toMatchObject({ code: inMode(untyped(template)).code, errors: [] });
  });
});

test.each(HARMLESS)('isTS keeps the types in %s, as upstream does', (template) => {
  const [ours, theirs] = [compileTemplate, published('sfc').compileTemplate].map((run) =>
    withEnvironment('production', () => build(typed(template), { isTS: true }, run)),
  );
  expect(ours.code).toBe(theirs.code);
});

test.each(HARMLESS)('isTS finds no fault with %s in development', (template) => {
  expect(withEnvironment('development', () => build(typed(template), { isTS: true })).errors).toEqual([]);
});

test.each([
  ['(a + b as number) * c', '(a + b) * c'],
  ['2 ** 3 as number ** 2', '(2 ** 3) ** 2'],
  ['-a as number ** 2', '(-a) ** 2'],
  ['-<A>-a', '- -a'],
  ['typeof<A><B>a', 'typeof a'],
  ['1!.toFixed()', '(1).toFixed()'],
  ['typeof(a as A)', 'typeof a'],
  ['(a as A)in b', 'a in b'],
  ['xs.map(x => <Row>{ id: x })', 'xs.map(x => ({ id: x }))'],
  ['() => <A><B>{ a: 1, b }.a as C', '() => ({ a: 1, b }.a)'],
  ['() => { <F>function () {} }', '() => { (function () {}) }'],
  ['() => { n = v as Foo\n[a, b] = [b, a] }', '() => { n = v;\n[a, b] = [b, a] }'],
  ['() => { let n: number\n(f)() }', '() => { let n;\n(f)() }'],
  ['() => { if (a) return v as Foo\n`b`.c() }', '() => { if (a) return v;\n`b`.c() }'],
])('%s keeps its grouping', (code, expected) => {
  expect(compile(`<p :a="${code}"/>`, { eraseTypes: true }).render).toBe(compile(`<p :a="${expected}"/>`).render);
});

test('what is valid JavaScript stays JavaScript', () => {
  const source = '<p :a="a<b>(c)" :b="a | Upper" @c="f<T>(e)">{{ a ? (b) : c => d }}</p>';
  expect(build(source, ERASE).code).toBe(build(source).code);
});

test('TypeScript that is more than types is a located error', () => {
  const { errors } = withEnvironment('production', () => build('<p\n@a="a(); enum B { c }"/>', ERASE));
  expect(errors).toEqual([expect.stringMatching(/@a="a\(\); enum B.*\(line 2, column 1\)$/s)]);
});

test('a cast that would group differently without its type leaves parentheses', () => {
  const { code } = withEnvironment('production', () => build('<p :a="a + b as number * c"/>', ERASE));
  expect(code).toContain('(_vm.a + _vm.b) * _vm.c');
});

test('variables inside satisfies, type arguments and parameter properties are found', () => {
  const source = '<p :a="[a satisfies A, (f<T>), class { constructor(private b = c) { b } }]"/>';
  expect(build(source, { isTS: true }).code).toContain(
    '[_vm.a satisfies A, (_vm.f<T>), class { constructor(private b = _vm.c) { b } }]',
  );
});
