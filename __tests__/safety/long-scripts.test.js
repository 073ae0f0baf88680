'use strict';

// The limits are on depth. They must not refuse a script of a few megabytes for its length.

const fs = require('fs');
const { compileScript, parse } = require('../../sfc');
const { runWithSpareMemory } = require('../support/run-alone');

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

const FLAT_TYPESCRIPT = {
  'bit flags': `enum F {${numbered(3000, (n) => `F${n} = 1 << ${n % 31}, // Whether a < b.\n`)}}`,
  'flags of named bits': `enum F {${numbered(3000, (n) => `F${n} = 1 << Bit.B${n},\n`)}}`,
  'a list of flags': `const a = [${'1 << 2, b << 3, '.repeat(3000)}]`,
  'generic calls': numbered(20_000, (n) => `const a${n} = ref<Array<A>>([])\n`),
  'lines that end in type arguments': numbered(20_000, (n) => `type A${n} = Array<B>\n`),
  'lines that end in a keyword': numbered(20_000, (n) => `const a${n} = [1] as const\n`),
  members: `interface A {${numbered(10_000, (n) => `a${n}(): void\nb${n}: Array<C>\n`)}}`,
  'quoted members': `interface A {${numbered(40_000, (n) => `'a-${n}': string\n`)}}`,
  classes: numbered(20_000, (n) => `class A${n} {}\n`),
};

test.each(Object.keys(FLAT_TYPESCRIPT))('TypeScript with thousands of %s and no semicolon compiles', (name) => {
  expect(build('ts', `${FLAT_TYPESCRIPT[name]}\nlet last`).bindings).toHaveProperty('last');
});

describe('a slash or an angle that only a parser can read', () => {
  const DOUBTS = ['a = {} / 2 / 1', "{} /['`]/.test(a)", 'a++ / 2 / 1', "let a\n/'/.test(a)", 'a = <b>(c)</b>'];

  test.each(['a = {} /', '{} /`/; a = ', 'a.if(b) /'])('hides no brackets: %s', (before) => {
    expect(() => build('js', `${before}${'['.repeat(300_000)}${']'.repeat(300_000)} / 2`)).toThrow('nested too deeply');
  });

  test('hides neither a syntax error nor a bare > before it', () => {
    const after = (first) => `f(() => { ${first}; a++ / 2 / 1; ${'f(a.b + 1);'.repeat(20_000)} }); let last`;
    expect(() => build('js', after('a b'))).toThrow(SyntaxError);
    expect(build('js', after('a = <b>-></b>')).bindings).toHaveProperty('last');
  });

  test('does not limit the length of what follows', () => {
    const code = `${DOUBTS.join(';')};${'f(a.b + 1);'.repeat(300_000)}let last`;
    expect(build('tsx', code).bindings).toHaveProperty('last');
  });

  // The engine reserves more than that for any WebAssembly memory.
  if (process.platform === 'linux' && BACKEND === 'addon') {
    test('reserves no stack for what follows, and hostile code is refused in the same memory', () => {
      function compileAll(sfc, doubts) {
        const long = doubts.map((doubt) => `${doubt};${'f(a.b + 1);'.repeat(120_000)}`);
        const hostile = ['[', '(a=', '{} /[', 'a! < (b = ', 'a < b, ', '<a>', '@a(() => ({'].map((it) =>
          it.repeat(2e5),
        );
        return [...long, ...hostile].map((code) => {
          try {
            const source = `<script setup lang="tsx">${code}</script>`;
            return sfc.compileScript(sfc.parse({ source }), { id: 'a', sourceMap: false }).type;
          } catch (error) {
            return /nested too deeply|too many `<`|Unterminated/.test(error.reason)
              ? 'refused'
              : error.message.slice(0, 99);
          }
        });
      }
      const sfc = `require(${JSON.stringify(require.resolve('../../sfc'))})`;
      const printed = runWithSpareMemory(`console.log((${compileAll})(${sfc}, ${JSON.stringify(DOUBTS)}).join())`, 600);
      expect(printed.trim().split(',')).toEqual([...DOUBTS.map(() => 'script'), ...Array(7).fill('refused')]);
    });
  }
});
