'use strict';

// Style sheets: a grammar that is rich in selectors, and mutations of its sheets and of real ones.

const { plainStyles } = require('../../__tests__/support/styles');
const { Random } = require('./random');

const list = (text) => text.trim().split(/\s*¦\s*/);

const NAMES = list(
  String.raw`a ¦ foo ¦ b-c ¦ _x ¦ é ¦ 😀 ¦ sm\:p-1 ¦ w-1\/2 ¦ a\.b ¦ \31 0 ¦ \000031a ¦ \@x ¦ a\,b ¦ url`,
);
const ATTRIBUTES =
  list(String.raw`[a] ¦ [a=b] ¦ [ a = "b" ] ¦ [a~='b c' i] ¦ [a|=b] ¦ [a^="]"] ¦ [a$=".x,y"] ¦ [a*="\""]
  ¦ [x|a] ¦ [*|a=b s] ¦ [a="{;}"] ¦ [a="/*"] ¦ [a=">>>"] ¦ [a=\]]`);
const PSEUDOS = list(`:hover ¦ ::before ¦ :root ¦ ::-webkit-x ¦ :nth-child(2n + 1) ¦ :nth-of-type( -n+3 ) ¦ :lang("a,b")
  ¦ :deeper ¦ :DEEP(a) ¦ ::deep ¦ :v-deep ¦ ::v-deep ¦ ::v-deep ¦ :deep ¦ :deep() ¦ :host`);
const FUNCTIONS = list(':not ¦ :is ¦ :where ¦ :has ¦ :slotted ¦ :deep ¦ :deep ¦ ::v-deep ¦ :global ¦ ::v-global');
const COMBINATORS = list('> ¦ > ¦ + ¦ ~ ¦ >>> ¦ >>> ¦ /deep/ ¦ /DEEP/ ¦ >> ¦ || ¦ /for/');
const KEYFRAMES = list('fade ¦ spin ¦ a ¦ "a b" ¦ é ¦ constructor ¦ fade-1a2b ¦ fade-data-v-1a2b');
const PROPERTIES = list('color ¦ margin ¦ *zoom ¦ _height ¦ --x ¦ --a-b ¦ $v ¦ filter ¦ -webkit-box ¦ +a ¦ #b ¦ //c');
const ANIMATIONS = list(`animation ¦ animation-name ¦ -webkit-animation ¦ -moz-animation-name ¦ *animation
  ¦ Animation ¦ animation-delay ¦ --animation`);
const VALUES =
  list(String.raw`red ¦ 1px ¦ #fff ¦ 1s ¦ , ¦ / ¦ "a;}" ¦ 'b\'' ¦ url(a.png) ¦ url(data:a/b;c,d'e) ¦ url( "a)" )
  ¦ URL(//a/*.png) ¦ calc((1px + 2%) / 3) ¦ cubic-bezier(0, 1,.5 , 1) ¦ var(--x, a) ¦ red\9 ¦ [a b] ¦ @v ¦ \e900
  ¦ progid:DX.Alpha(a='b:c') ¦ v-bind(a) ¦ v-bind( 'a.b' ) ¦ v-bind ("f(')')") ¦ v-bind(é😀) ¦ calc(v-bind(a)*v-bind(f(b)))
  ¦ "v-bind(c)" ¦ v-bind`);
const STATEMENTS = list(
  `@import "a.css" ¦ @import url(a;b) x ¦ @charset "utf-8" ¦ @apply a b:c ¦ @layer a, b ¦ @tailwind x ¦ @a`,
);
const GROUPS = list(`@media (min-width: 1px) ¦ @media print ¦ @supports (a:b) and (not (c: d)) ¦ @MEDIA x ¦ @layer a
  ¦ @container(width > 1px) ¦ @font-face ¦ @page :first ¦ @scope (.a) to (.b) ¦ @supports (--a: {b})`);
const COMMENTS = list(`/**/ ¦ /* a */ ¦ /* } ; " */ ¦ /* v-bind(z) */ ¦ /*!\n*/ ¦ /*# sourceMappingURL=none.map */`);
const FRAGMENTS = [...'{}()[];:,\'"\\/*@!&>|.# \n\t\f\u00a0\ud800', '\r\n', '/*', '*/', '>>>', ':deep(', 'url(', '--'];

function grammar(random) {
  const pick = (...choices) => random.pick(choices);
  const from = (choices) => () => random.pick(choices);
  const some = (most, make, join = () => '') => make() + random.several(most - 1, () => join() + make());
  const [name, comment] = [from(NAMES), from(COMMENTS)];
  const blank = from([' ', ' ', ' ', ' ', '\n', '\n  ', '\r\n\t', '  ', ' \n']);
  const space = () =>
    random.chance(0.06) ? pick(blank() + comment(), comment() + blank(), comment()) + blank() : blank();
  const gap = () => (random.chance(0.04) ? comment() : pick('', space));

  const qualifier = (depth) =>
    pick(
      () => `.${name()}`,
      () => pick('.', '#') + name(),
      from(ATTRIBUTES),
      from(PSEUDOS),
      () => (depth > 2 ? ':a' : `${random.pick(FUNCTIONS)}(${gap()}${selectors(depth + 1)}${gap()})`),
    );
  const compound = (depth) =>
    random.chance(0.4)
      ? pick(name, name, '*', '&', '&-a', 'x|a', '*|*', '50.5%') + random.several(2, () => qualifier(depth))
      : some(2, () => qualifier(depth));
  const combinator = () => gap() + random.pick(COMBINATORS) + gap();
  const selector = (depth) =>
    (random.chance(0.08) ? random.pick(COMBINATORS) + gap() : '') +
    some(3, () => compound(depth), from([space, combinator])) +
    (random.chance(0.03) ? combinator() : '');
  const selectors = (depth) => some(depth > 0 ? 2 : 3, () => selector(depth), from([() => `${gap()},${gap()}`]));

  function declaration() {
    const property = random.pick(pick(PROPERTIES, PROPERTIES, ANIMATIONS));
    const word = () => random.pick(pick(VALUES, VALUES, KEYFRAMES));
    const value = random.chance(0.03)
      ? pick('', '{a:b}')
      : some(4, word, from([space, space, () => `${gap()},${gap()}`]));
    const priority = random.chance(0.1) ? gap() + pick('!important', '!IMPORTANT', '! important') : '';
    return `${property}${random.chance(0.1) ? gap() : ''}:${gap()}${value}${priority}${
      random.chance(0.2) ? gap() : ''
    }`;
  }
  const block = (head, body) => `${head}${gap()}{${body}${gap()}}${random.chance(0.05) ? `${gap()};` : ''}`;
  const frames = () => random.several(2, () => gap() + block(pick('from', '50%', '0%, 12.5%'), declaration()));
  const container = (depth) =>
    pick(
      () => block(selectors(0), body(depth + 1)),
      () => block(selectors(0), body(depth + 1)),
      () => block(random.pick(GROUPS), (random.chance(0.7) ? sheet : body)(depth + 1)),
      () => block(`@${pick('', '', '-webkit-')}keyframes${space()}${random.pick(KEYFRAMES)}`, frames()),
    );
  function body(depth) {
    const ended = () => pick(declaration, declaration, declaration, from(STATEMENTS));
    const item = () => (depth < 3 && random.chance(0.15) ? container(depth) : ended() + pick(';', ';', ';', ';;'));
    return random.several(3, () => gap() + item()) + (random.chance(0.3) ? gap() + ended() : '');
  }
  function sheet(depth = 0) {
    const item = () =>
      depth > 2 || random.chance(0.15) ? pick(comment, `${random.pick(STATEMENTS)};`) : container(depth);
    return some(3, () => gap() + item()) + gap();
  }
  return { sheet, selectors };
}

function mutate(random, source) {
  for (let edits = 1 + random.below(2); edits > 0; edits--) {
    const at = random.below(source.length + 1);
    const splice = (removed, added) => source.slice(0, at) + added + source.slice(at + removed);
    source = random.pick([
      () => splice(1 + random.below(6), ''),
      () => splice(random.below(2), random.pick(FRAGMENTS)),
      () => splice(0, source.substr(random.below(source.length), random.below(30))),
      () => random.pick([`\ufeff${source}`, source.replace(/\r?\n/g, '\r\n')]),
    ]);
  }
  return source;
}

let real;
const realSheets = () => (real ??= plainStyles().flatMap(({ source }) => (source.length < 1500 ? [source] : [])));

/** The case with this number. It is plain JSON. */
function createStyleCase(number) {
  const random = new Random(number);
  const { sheet, selectors } = grammar(random);
  const written = random.pick([sheet, sheet, () => `${selectors(0)}{}`]);
  const source = random.pick([written, written, written, () => mutate(random, written)]);
  return {
    api: 'compileStyle',
    version: random.pick(['2.7.16', '2.7.16', '2.6.14']),
    source: random.chance(0.15) ? mutate(random, random.pick(realSheets())) : source,
    options: { scoped: random.chance(0.9), trim: random.chance(0.8), isProd: random.chance(0.3) },
    hasMap: random.chance(0.25),
  };
}

module.exports = { createStyleCase };
