'use strict';

// The transformer's settings, errors and cache key, called as Jest calls them.

const fs = require('fs');
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping');
const { createTransformer } = require('../../jest');
const { useJestApp } = require('./jest-app/app');

const on = useJestApp('jest-29');
const SETTINGS = require('./jest-app/fixtures/jest.config').globals['vue-jest'];

function argumentsFor(source, settings, name = 'A.vue') {
  const { app } = on;
  const config = {
    rootDir: app.directory,
    cwd: app.directory,
    cacheDirectory: app.path('cache'),
    moduleNameMapper: [
      ['\\.(scss|html)$', app.path('babel.config.js')],
      ['^@/(.*)$', app.path('src/$1')],
    ],
    globals: { 'vue-jest': settings },
  };
  return [source, app.path(`src/${name}`), { config, configString: '' }];
}

const transform = (source, settings) => createTransformer().process(...argumentsFor(source, settings));

function load(source, settings) {
  const module = { exports: {} };
  new Function('module', 'exports', transform(source, settings).code)(module, module.exports);
  return module.exports.default ?? module.exports;
}

function classesOf(source, settings) {
  const instance = {};
  load(source, settings).beforeCreate.forEach((hook) => hook.call(instance));
  return Object.keys(instance.$style);
}

describe('the cache key', () => {
  const keyOf = (source, settings) => createTransformer().getCacheKey(...argumentsFor(source, settings));
  const read = (name) => fs.readFileSync(on.app.path(name), 'utf8');

  test.each([
    ['Split.vue', 'src/parts/split.html', '\n'],
    ['Split.vue', 'src/split.js', '\n'],
    ['Split.vue', 'src/styles/split.scss', '\n'],
    ['Split.vue', 'src/styles/_mixins.scss', '\n'],
    ['Split.vue', 'src/styles/_names.scss', '\n'],
    ['Coffee.vue', 'src/styles/imported.less', '\n'],
    ['Pug.vue', 'src/pug/header.pug', '\n'],
    ['Counter.vue', 'transformers/i18n.js', '\n'],
    ['Shout.vue', 'transformers/shout.js', '\n'],
    ['Account.vue', 'tsconfig.base.json', (text) => text.replace('preserve', 'react')],
  ])('of %s follows %s', (component, name, edit) => {
    const settings = { ...SETTINGS, tsConfig: true, pug: { basedir: on.app.path('src/pug') } };
    const key = () => keyOf(read(`src/${component}`), settings);
    const [text, before] = [read(name), key()];
    expect(key()).toBe(before);
    on.app.write(name, typeof edit === 'string' ? text + edit : edit(text));
    const after = key();
    expect([after === before, key()]).toEqual([false, after]);
    on.app.write(name, text);
    expect(key()).toBe(before);
  });

  test('follows a file that an edit has brought in', () => {
    const key = () => keyOf('<style module lang="scss">@import "./first";</style>');
    const keys = [
      ['', ''],
      ['@import "./second";', '.a { top: 0 }'],
      ['', '.b { top: 0 }'],
      ['@import "./second";', '.b { top: 0 }'],
    ].map(([first, second]) => {
      on.app.write('src/_first.scss', first);
      on.app.write('src/_second.scss', second);
      return key();
    });
    expect(keys.map((it) => keys.indexOf(it))).toEqual([0, 1, 0, 3]);
  });

  test("follows Babel's settings, functions among ours, and each thing that Jest says", () => {
    const [source, file, options] = argumentsFor('<script>export default {}</script>');
    const keyWith = (added) => createTransformer().getCacheKey(source, file, { ...options, ...added });
    const esm = { supportsStaticESM: true, supportsDynamicImport: true };
    const keys = [{}, { configString: 'other' }, { instrument: true }, esm].map(keyWith);
    for (const process of [() => 'a', () => 'b']) keys.push(keyOf(source, { transform: { i18n: { process } } }));
    for (const babelrc of ['{ "comments": true }', '{ "comments": false }']) {
      on.app.write('src/.babelrc', babelrc);
      keys.push(keyOf(source));
      fs.rmSync(on.app.path('src/.babelrc'));
    }
    expect(new Set(keys).size).toBe(keys.length);
  });

  test('is never that of an earlier failure, which fails again', () => {
    const transformer = createTransformer();
    const args = argumentsFor('<template><p :a="b c" /></template>');
    const keys = [1, 2].map(() => {
      const key = transformer.getCacheKey(...args);
      expect(() => transformer.process(...args)).toThrow('A.vue:1:14: ');
      return key;
    });
    expect(keys[0]).not.toBe(keys[1]);
  });

  test('does not decide the result, if a wrapper gives `process` another source', () => {
    const transformer = createTransformer();
    const [, ...rest] = argumentsFor('');
    transformer.getCacheKey('<template><a /></template>', ...rest);
    expect(transformer.process('<template><b /></template>', ...rest).code).toContain("_c('b')");
  });
});

describe('an error', () => {
  const below = (block) => `<template>\r\n  <p />\r\n</template>\r\n\r\n${block}`;

  test.each([
    ['<script>\r\n  const a = ;\r\n</script>', /A\.vue:6:13: Unexpected token\n\n.*6 \| {3}const a = ;/s],
    ['<script>\r\n  const a = (one.two;\r\n</script>', /A\.vue:6:21: Unexpected token/],
    ['<script lang="ts">\r\nconst a: = 1;\r\n</script>', /A\.vue:6:10: Type expected/],
    ['<script lang="coffee">\r\na = )\r\n</script>', /A\.vue:6:5: unmatched \)/],
    ['<script setup>\r\nconst a = ;\r\n</script>', /A\.vue:6:11: /],
    ['<style module lang="scss">a { b: $c }</style>', /A\.vue:5:27: Undefined variable.*hideStyleWarn/s],
    ['<style module>.a {</style>', /A\.vue:5:15: The style sheet is not CSS: Unclosed block/],
    ['<script src="./none.js"></script>', /A\.vue has src="\.\/none\.js", which leads to no file/],
  ])('in %j has its place in the file', (block, message) => expect(() => transform(below(block))).toThrow(message));

  test.each([
    [{ hideStyleWarnings: true }, "cannot honour the setting globals['vue-jest'].hideStyleWarnings"],
    [{ templateCompiler: { preprocessLang: 'pug' } }, "globals['vue-jest'].templateCompiler.preprocessLang"],
    [{ compilerOptions: { whitespace: 'condense' } }, "globals['vue-jest'].compilerOptions.whitespace"],
    [{ resources: { scss: 'a.scss' } }, "globals['vue-jest'].resources.scss must be an array"],
    [{ tsConfig: 'none.json' }, `globals['vue-jest'].tsConfig names "none.json"`],
    [{ transform: { ts: './none.js' } }, `globals['vue-jest'].transform['ts'] names "./none.js"`],
    [{ transform: { ts: {} } }, "globals['vue-jest'].transform['ts'] has no function process"],
  ])('names the setting in %j', (settings, message) => {
    expect(() => transform('<script lang="ts">export default {}</script>', settings)).toThrow(message);
  });
});

describe('scripts', () => {
  test.each([
    ['CommonJS', '<script>module.exports = { name: "a" } // The end.</script>'],
    [
      "names of vue-jest's",
      '<script>const __options__ = "a", render = __options__; export default { name: render }</script>',
    ],
    ['a map comment', '<script>export default { name: "a", b: `\n//# sourceMappingURL=b\n` }</script>'],
  ])('may have %s', (_, script) => {
    expect(load(`\uFEFF${script}<template><p /></template>`)).toMatchObject({
      name: 'a',
      render: expect.any(Function),
    });
  });

  test.each(['<script>// Nothing.</script>', '<script lang="ts">type A = 1</script>'])('may be only %s', (script) => {
    expect(load(`${script}<template><p /></template>`).render).toBeInstanceOf(Function);
  });

  const MODERN = '<script>module.exports = a?.b</script>';
  test.each([
    [false, 'a?.b'],
    [{ configFile: false }, 'a?.b'],
    [{ presets: [['@babel/preset-env', { targets: 'ie 11' }]] }, '"use strict"'],
    [true, 'void 0'],
  ])('follow babelConfig %j', (babelConfig, text) => expect(transform(MODERN, { babelConfig }).code).toContain(text));

  const TYPED = '<script lang="ts">export default async () => 1</script>';
  test.each([
    [false, false],
    ['<rootDir>/tsconfig.json', false],
    [{ target: 'es2015' }, true],
    [{ compilerOptions: { target: 'es2015' } }, true],
  ])('follow tsConfig %j', (tsConfig, isLowered) => {
    expect(transform(TYPED, { tsConfig }).code.includes('__awaiter')).toBe(isLowered);
  });

  test('have no map after a transformer that gives none, while the template keeps its own', () => {
    const source = '<script>\nexport default {}\n</script>\n<template><p>{{ word }}</p></template>';
    const { code, map } = transform(source, { transform: { js: { process: () => '\n\nexports.default = {}' } } });
    const lineOf = (text) => {
      const lines = code.slice(0, code.indexOf(text)).split('\n');
      return originalPositionFor(new TraceMap(map), { line: lines.length, column: lines.at(-1).length }).line;
    };
    expect([lineOf('exports.default'), lineOf('word')]).toEqual([null, 4]);
  });
});

test('a component that is only a style is an empty one', () => expect(load('<style>a {}</style>')).toEqual({}));

test('a bare subclass leaves the options of its base alone', () => {
  const script =
    '<script>function Base() {}\nBase.options = {}\nexport default Object.setPrototypeOf(() => {}, Base)</script>';
  const Subclass = load(`${script}<template><p/></template>`);
  expect([typeof Subclass.options.render, Object.getPrototypeOf(Subclass).options]).toEqual(['function', {}]);
});

describe('CSS modules', () => {
  test.each([
    ['.a.b > p.c:not(.d, .e), #f.g {}', 'a b c d e g'],
    ['a[href$=".pdf"] /* .b */ .c { background: url(d.png) }', 'c'],
    ['.sm\\:flex, .w-1\\/2, .\\31 0, .größe, .名 {}', '10 sm:flex w-1/2 größe 名'],
    ['@keyframes a { 12.5% {} .5% {} } @media (min-width: 0.5em) { .b { .c & {} } }', 'b c'],
    [':global(.a:not(.b)) .c, :local(.d) {}', 'c d'],
  ])('read %j', (css, names) => expect(classesOf(`<style module>${css}</style>`).join(' ')).toBe(names));

  test('pass over a pattern that maps every style sheet to a stub', () => {
    expect(classesOf('<style module src="@/styles/split.scss"></style>')).toEqual(['split']);
    expect(classesOf('<style module lang="scss">@use "~@/styles/aliased.scss";</style>')).toEqual(['aliased']);
  });

  test('import from a package', () => {
    on.app.write('node_modules/theme/package.json', '{ "name": "theme", "exports": {} }');
    on.app.write('node_modules/theme/scss/_index.scss', '.themed { top: 0 }');
    expect(classesOf('<style module lang="scss">@import "~theme/scss";</style>')).toEqual(['themed']);
  });

  test('may start with `@use` beside resources', () => {
    const sheet = '<style module lang="scss">@use "sass:math"; .#{$prefix} { top: math.div(1, 2) }</style>';
    expect(classesOf(sheet, { resources: SETTINGS.resources })).toEqual(['app']);
  });

  test.each([{ experimentalCSSCompile: false }, { hideStyleWarn: true }])('are empty after a fault with %j', (it) => {
    expect(classesOf('<style module lang="scss">.a { b: $c }</style>', it)).toEqual([]);
  });
});
