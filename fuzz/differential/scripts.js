'use strict';

// Scripts near the border of what Babel accepts, since Vue's result depends on which side they fall.

const { expression, statements, words } = require('./expressions');

const lines = (text) => text.trim().split(/\s*\n\s*/);

/** `$S`, `$E`, `$M`, `$P` and `$T` take a statement, an expression, a class member, a parameter and a type. */
const JAVASCRIPT = {
  S: lines(String.raw`
    $E;
    var a = $E;
    let a;
    const { a, b = $E, ...c } = $E;
    function a($P) { $S }
    async function b($P, $P) { $S $S }
    function* c($P) { $S }
    class a { $M $M }
    class b extends a { $M $M }
    @a class c { $M }
    { $S $S }
    if ($E) $S else $S
    for (let a = 0; a < 1; a++) $S
    for (const a of $E) $S
    for (var b in $E) $S
    for ($E of a) $S
    for await (a of b) $S
    while (a) { $S break; }
    do $S while (a);
    a: for (;;) { $S continue a; }
    b: $S
    a: b: $S
    continue a;
    break;
    continue;
    break b;
    a(() => { $S });
    let b; $S
    switch (a) { case 1: $S default: $S }
    try { $S } catch (a) { $S } finally {}
    try {} catch ({ a, b }) { $S }
    try {} catch {}
    return $E;
    throw $E;
    'use strict';
    debugger;
    using a = b;
    import a from 'a';
    import b, { c, default as d } from 'a';
    import * as c from 'a';
    import { 'a b' as a } from 'a';
    import 'a';
    import a from 'a' with { type: 'json' };
    export { a, b as c };
    export { a as default };
    export { a, default as b } from 'a';
    export * from 'a';
    export * as a from 'a';
    export const a = $E;
    export function b() {}
    export class c { $M }
    export @a class b {}
    @$E export class a {}
    export default $E;
    export default function () {}
    export default class extends a { $M $M }
    @a({ b }) export default class b extends c { $M $M }`),
  E: lines(String.raw`
    a
    b.c
    1
    'a'
    /a/g
    ($E)
    $E = $E
    $E += 1
    $E ||= 1
    $E++
    $E + $E
    $E ** $E
    $E ?? $E
    $E ? $E : $E
    -$E
    delete $E
    await $E
    yield $E
    $E?.b
    $E($E, ...a)
    new $E()
    [$E, , ...$E]
    { a, b: $E, [c]: 1, ...$E }
    { a($P) { $S }, get b() {}, set b($P) {}, async *c() { $S } }
    { __proto__: a, '__proto__': b }
    ({ a, b: [c] = 1 } = $E)
    ($P, $P) => $E
    async ($P) => { $S }
    a => $E
    function ($P) { $S }
    class extends $E { $M }
    import($E)
    @a class { $M }
    import.meta
    new.target
    super.a
    super()
    this.#a
    #a in $E
    arguments
    <a b="c" d={$E} {...a}>e {$E} <b.c /></a>
    <a:b c:d='&amp;' />
    <>{...a}</>`).concat('`a${ $E }`', '$E`\\u`'),
  M: lines(String.raw`
    a = $E;
    static b;
    #a = 1;
    #a() {}
    constructor($P) { $S }
    a($P) { $S }
    static async *[b]() { $S }
    [$E]($P) {}
    [b] = 1;
    *a() { $S }
    'constructor'() {}
    get a() {}
    set a($P) {}
    static { $S }
    accessor a;
    @a $M
    @$E $M
    @a.b($E) c = 1;`),
  P: words('a b c a=$E {a,b:c} [a,,b] ...c ...[a=$E] {[$E]:a}'),
};

const TYPESCRIPT = {
  S: lines(String.raw`
    let a: $T = $E;
    let b!: $T;
    type a<T> = $T;
    interface a extends b<$T> { a?: $T; readonly b: $T; c($P): $T; [a: string]: $T }
    interface b { ($P): $T; new ($P): $T; get a(): $T; set a($P) }
    enum a { b = $E, 'c' }
    const enum b {}
    namespace a { $S }
    declare $S
    declare const a: $T;
    declare module 'a' { $S }
    declare global { $S }
    function a<T extends $T = $T>($P): $T { $S }
    function a($P): $T;
    async function b($P);
    function* c();
    export $S
    export default abstract class a { $M }
    function a<const T, in out U>() {}
    class a<in T, const U> {}
    export type * from 'a';
    try {} catch (a: $T) {}
    for (const a: $T of b) {}
    abstract class a<T> implements b { $M $M }
    class c extends a<$T> { $M $M }
    import type a from 'a';
    import type { b } from 'a';
    import { type a, c } from 'a';
    import a = require('a');
    export type { a };
    export type b = $T;
    export interface a {}
    export default interface a {}
    export = a;`),
  E: lines(String.raw`
    $E as $T
    $E as const
    $E satisfies $T
    $E!
    <$T>$E
    $E<$T>($E)
    $E<$T>
    new a<$T>()
    <T,>($P): $T => $E
    ($P): a is $T => $E
    { a<T>($P): $T { $S }, get b(): $T {} }
    <a<$T> />`),
  M: lines(String.raw`
    a!: $T;
    a?: $T;
    private readonly b: $T = $E;
    public $M
    protected static $M
    readonly $M
    override $M
    abstract $M
    declare $M
    a?<T>($P): $T;
    [a: string]: $T;
    constructor(private a: $T, @b c) {}
    @a() readonly b!: $T`),
  P: [
    'a: $T',
    'b?: $T',
    'c?',
    '[a]?',
    '{ b }?: $T',
    'this: $T',
    '{ a }: $T',
    '...b: $T',
    'a: $T = $E',
    'public a',
    '@a b',
  ],
  T: lines(String.raw`
    string
    a
    a.b<$T>
    'a'
    -1
    this
    null
    $T[]
    $T[$T]
    $T | $T
    $T & $T
    ($T)
    [$T, $T?, ...$T]
    [a: $T, b?: $T]
    { a: $T, b?($P): $T }
    { readonly [a in $T as $T]?: $T }
    ($P) => $T
    new ($P) => $T
    ($P) => asserts a is $T
    keyof $T
    readonly $T
    unique symbol
    typeof a.b
    import('a').b
    $T extends infer a ? $T : $T`).concat('`a${ $T }`'),
};

const PLAIN = { S: 'a;', E: 'a', M: 'c;', P: 'd', T: 'a' };

const TOKENS = [
  ...words(String.raw`( ) [ ] { } < > , ; : ? ! = => . ?. ... * @ # / | & - ' \u0061 010 '\1' 1n /a/v /a/gg <!-- -->`),
  ...words('let yield await async eval arguments static of get set enum this new type as is in out const var void'),
  ...words('public readonly abstract declare override export default import constructor prototype extends typeof'),
  ...['\n', '\n', '\u0085', '\u200b', '\ufeff', '\u2028', '\ud800', '名', '/* a */', '// a\n', '#!a\n'],
];

function generate(random, kind, isTypeScript, depth) {
  if (depth === 0 || random.chance(0.15)) return PLAIN[kind];
  const forms = kind === 'T' || (isTypeScript && random.chance(0.45)) ? TYPESCRIPT : JAVASCRIPT;
  return random
    .pick(forms[kind])
    .replace(/\$([SEMPT])/g, (_, inner) => generate(random, inner, isTypeScript, depth - 1));
}

/** Puts in, takes out, replaces or repeats one token. */
function nudge(random, code) {
  const tokens = code.match(/\w+|\s+|=>|\.{3}|[^]/g) ?? [];
  const added = random.pick([
    '',
    () => ` ${random.pick(TOKENS)} `,
    () => random.pick(TOKENS),
    () => random.pick(tokens),
  ]);
  tokens.splice(random.below(tokens.length + 1), random.below(2), added);
  return tokens.join('');
}

const KEYS = words(
  String.raw`a b 'c-d' "\u0065" \u0066 '\ud800' '😀' '\u{10ffff}' 1 '2' [e] ['f'] __proto__ constructor __isScriptSetup 名`,
);

function exportedOptions(random) {
  const wrap = (code) => (random.chance(0.1) ? random.pick([`(${code})`, `a(${code})`, `${code} as a`]) : code);
  const member = (key, value) =>
    random.pick([
      `${key}: ${value}`,
      `${key}: ${value}`,
      `${key}() { return ${value} }`,
      `${random.pick(['get ', 'async ', '*'])}${key}() { if (a) return { z }; return ${value}; return ${value} }`,
      `${key}: function () { return ${value} }`,
      `${key}: () => (${value})`,
      '...a',
      'b',
    ]);
  const object = () => wrap(`{ ${random.several(3, () => member(random.pick(KEYS), '1'), ', ')} }`);
  const array = () => wrap(`[${random.several(3, () => wrap(random.pick([...KEYS, '`a`', '...a'])), ', ')}]`);
  const option = () => {
    const name = random.pick(words('props inject computed methods data data setup name'));
    const key = random.chance(0.15) ? random.pick([`'${name}'`, `[${name}]`, `[(${name})]`]) : name;
    return member(key, random.pick([object, object, array]));
  };
  return `export default ${wrap(`{ ${random.several(4, option, ',\n')} }`)}`;
}

/** The code of a `<script>`. */
function script(random, isTypeScript) {
  const statement = () => generate(random, 'S', isTypeScript || random.chance(0.05), 1 + random.below(4));
  const code = random.pick([
    statement,
    statement,
    statement,
    () => `${statement()}\n${statement()}`,
    () => `(${generate(random, 'E', isTypeScript, 1 + random.below(3))})`,
    () => `class a extends b { ${generate(random, 'M', isTypeScript, 1 + random.below(3))} }`,
    () => random.pick([() => expression(random, 3), () => `function f() { ${statements(random)} }`]),
    () => exportedOptions(random),
    () => exportedOptions(random),
  ]);
  return random.chance(0.4) ? nudge(random, code) : code;
}

const PLUGINS = [
  ['decorators-legacy'],
  ['typescript', 'jsx'],
  ['classProperties'],
  ['flow'],
  ['estree'],
  ['decorators'],
];

/** The rest of a case for `parse` with `compileScript`. */
function scriptCase(random) {
  const lang = random.pick(['', '', '', 'jsx', 'ts', 'ts', 'ts', 'tsx', random.pick(['', 'js', 'coffee'])]);
  return {
    source: `<script${lang && ` lang="${lang}"`}>${script(random, lang.startsWith('ts'))}</script>`,
    scriptOptions: random.chance(0.15) ? { babelParserPlugins: random.pick(PLUGINS) } : undefined,
  };
}

module.exports = { scriptCase };
