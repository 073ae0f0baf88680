'use strict';

// The limits are on depth. They must not refuse a script of a few megabytes for its length.

const fs = require('fs');
const { compileScript, parse } = require('../../sfc');

const build = (lang, code) =>
  compileScript(
    parse({ source: `<script setup${lang === 'js' ? '' : ` lang="${lang}"`}>${code}</script>`, sourceMap: false }),
    { id: 'a' },
  );
const numbered = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join('');

const STATEMENTS = {
  js: (n) => `const a${n} = ref(1)\nif (a${n} < 2) /[('"]/.test(b)\nclass C${n} { #c = (1)\n / 2 }\nf(a${n})`,
  jsx: (n) => `const a${n} = (b) => <p c="(" d={{ e }}>it's {f(b) ? <g.h /> : <>:(</>}</p>\nf(a${n} < 1)`,
  ts: (n) => `type T${n} = { a: B<C, D> }\nconst a${n} = f<T${n}>(b! / 2, <C>d, (e: E): void => {})`,
  tsx: (n) => `let a${n}: <T>(b: T) => T = <T,>(b: T) => b\nf(<C<D> e={(g as H) / 2}>(i) // j</C>)`,
};

describe.each(Object.keys(STATEMENTS))('in %s', (lang) => {
  test.each([
    ['with', (code) => code.replace(/\n(?! )/g, ';')],
    ['without', (code) => code],
  ])('tens of thousands of statements %s semicolons compile', (_, punctuate) => {
    const code = punctuate(numbered(12_000, (n) => `${STATEMENTS[lang](n)}\n`));
    expect(build(lang, code).bindings).toHaveProperty('a11999');
  });

  test('so does a long object', () => {
    expect(build(lang, `const a = {${numbered(40_000, (n) => `b${n}: c.d + 1,`)}}`).bindings).toHaveProperty('a');
  });

  test.each(['', 'x = <a/>;', "if (a) /'/;", 'a = b\n/'])('but deep code is refused, also after %j', (before) => {
    expect(() => build(lang, `${before}${'['.repeat(100_000)}`)).toThrow('nested too deeply');
  });
});

test.each([
  ['js', 'vue/dist/vue.js'],
  ['jsx', 'vue/dist/vue.min.js'],
  ['js', '@vue/compiler-sfc/dist/compiler-sfc.js'],
  ['ts', '@vue/compiler-sfc/dist/compiler-sfc.js'],
  ['ts', 'typescript/lib/lib.dom.d.ts'],
  ['tsx', 'typescript/lib/lib.es5.d.ts'],
])('as %s, %s compiles', (lang, file) => {
  const code = fs.readFileSync(require.resolve(`../../node_modules/${file}`), 'utf8').replaceAll('</script', '');
  expect(build(lang, `${code}\n;let last`).bindings).toHaveProperty('last');
});

// The count takes the slash for the start of a regular expression, and so sees no brackets.
describe('brackets behind a division that looks like a regular expression', () => {
  const disguised = (depth) => `const a = {} /${'['.repeat(depth)}${']'.repeat(depth)}`;

  test('get a stack that holds them, or an error', () => {
    const attempt = () => build('js', disguised(300_000)).bindings;
    if (process.env.VTC_NATIVE_BACKEND === 'wasm') expect(attempt).toThrow(SyntaxError);
    else expect(attempt()).toHaveProperty('a');
  });

  test('are refused past a million', () => {
    expect(() => build('js', disguised(1_100_000))).toThrow('the code is too long');
  });
});
