'use strict';

const fs = require('fs');
const path = require('path');
const { measureCoverage } = require('../integration/support/coverage');
const { ROOT, componentsIn, loadedUpstream } = require('../integration/support/project');
const { EXPECTED, onJest } = require('../integration/support/scenarios');
const { runJest } = require('../integration/support/tools');
const { useApp } = require('./support/app');

describe.each([
  { name: 'vue-cli-4', jestVersion: '24', vueJest: 'vue-jest', version: '3' },
  { name: 'jest-26', jestVersion: '26', vueJest: 'vue-jest', version: '4' },
  { name: 'jest-27', jestVersion: '27', vueJest: 'vue-jest', version: '3' },
  { name: 'vue-cli-5', jestVersion: '27', vueJest: '@vue/vue2-jest', version: '27' },
])('Jest $jestVersion with $vueJest $version', ({ name, jestVersion, vueJest, version }) => {
  const on = useApp(name);

  function run(transformer, { folder = 'specs', ...config } = {}) {
    const CODE_FILE = on.app.path('code.txt');
    const transform = { '\\.vue$': transformer, '\\.js$': 'babel-jest' };
    const roots = [folder, 'src'].map((root) => on.app.path(root));
    const globals = { 'vue-jest': { templateCompiler: { prettify: false } } };
    const result = runJest(
      on.app,
      { transform, roots, globals, testEnvironment: 'jsdom', ...config },
      { env: { CODE_FILE } },
    );
    return { ...result, readCode: () => fs.readFileSync(CODE_FILE, 'utf8') };
  }

  test('compiles natively to the same code, and caches apart from stock', () => {
    expect(['jest', vueJest].map((tool) => on.app.versionOf(tool).split('.')[0])).toEqual([jestVersion, version]);
    const cacheDirectory = on.app.newFolder();
    const stock = run(vueJest, { cacheDirectory });
    const stockCode = stock.readCode();
    const ours = run('vtc-native/jest', { cacheDirectory });
    for (const { stderr } of [stock, ours]) expect(stderr).toMatch(/Tests:.*2 passed, 2 total/);
    // Stock compiles the template of Counter without its `<script setup>`.
    const withoutCounter = (code) => code.replace(/^Counter$.*?(?=^Badge$)/ms, '');
    expect(withoutCounter(ours.readCode())).toBe(withoutCounter(stockCode));
    expect(componentsIn(ours, { isServer: false })).toEqual(on.app.components);
    expect(loadedUpstream(ours)).toBe(false);
    expect(componentsIn(run('vtc-native/jest', { cacheDirectory }), { isServer: false })).toEqual([]);
  });

  test('lowers `?.` and `??` for buble', () => {
    expect(onJest(on.app, 'modern-syntax').seen).toEqual(EXPECTED['modern-syntax']);
  });

  // These make a map that Istanbul reads, so nothing has to move.
  test("coverage is stock's", () => {
    const [stock, ours] = [vueJest, 'vtc-native/jest'].map((transformer) => measureCoverage(on.app, transformer));
    expect(ours.report).toBe(stock.report);
  });

  test('takes options from a transformer file, which Jest before 24.9 needs', () => {
    on.app.write('strict.js', "module.exports = require('vtc-native/jest').createTransformer({ strict: true });");
    on.app.write('tip/Tip.vue', '<template><p @click="a ? f : g" /></template>');
    on.app.write('tip/tip.spec.js', "test('builds', () => void require('./Tip.vue'));");
    expect(run(on.app.path('strict.js'), { folder: 'tip' }).stderr).toContain('Tip.vue:1:14: ');
  });

  test("says what buble rejects, at the file's own line", () => {
    on.app.write('bad/Bad.vue', '<script>export default {}</script>\n\n<template>\n  <p :title="a;" />\n</template>\n');
    on.app.write('bad/bad.spec.js', "require('./Bad.vue');");
    expect(run('vtc-native/jest', { folder: 'bad' }).stderr).toMatch(/Bad\.vue:4:6: .*4 \| {3}<p :title="a;" \/>/s);
  });
});

describe('Jest 27 with vue-jest 3', () => {
  const on = useApp('jest-27');

  test('has the configuration and coverage in its cache key', () => {
    const script = `const config = { rootDir: process.cwd() };
      const keys = [['a', false], ['a', false], ['a', true], ['b', false]].map(([configString, instrument]) =>
        require('vtc-native/jest').getCacheKey('', 'A.vue', { config, configString, instrument }));
      keys.map((key) => keys.indexOf(key)).join()`;
    expect(on.app.succeed(['-p', script]).stdout).toBe('0,0,2,3\n');
  });

  test('stops at <script setup> on Vue 2.7, with the cause', () => {
    on.app.link('vue', path.join(ROOT, 'node_modules/vue'));
    on.app.write('setup/setup.spec.js', "require('../src/Counter.vue');");
    const { stderr } = runJest(on.app, { transform: { '\\.vue$': 'vtc-native/jest' }, roots: [on.app.path('setup')] });
    expect(stderr).toContain('Counter.vue has <script setup>, which vue-jest 3 cannot run.');
  });
});

describe('transformers that know no <script setup>', () => {
  const [on26, on27] = [useApp('jest-26'), useApp('vue-cli-5')];
  beforeAll(() => on26.app.link('vue', path.join(ROOT, 'node_modules/vue')));

  test.each([
    ['vue-jest 4', on26],
    ['@vue/vue2-jest 27', on27],
  ])('run such components under %s', (_, { app }) => {
    // Their own way for TypeScript needs ts-jest.
    app.write(
      'typescript.js',
      `const { transpile } = require(${JSON.stringify(require.resolve('typescript'))});
      exports.process = (code) => ({ code: transpile(code, { target: 'es2020', module: 'commonjs' }) });`,
    );
    const globals = { 'vue-jest': { transform: { ts: app.path('typescript.js') } } };
    expect(onJest(app, 'script-setup', {}, { globals }).seen).toEqual(EXPECTED['script-setup']);
  });

  test('report their coverage on the lines of the file', () => {
    const component = `<template>
        <p>{{ used() }}</p>
      </template>
      <script setup>
      function used() {
        return 1;
      }
      function unused() {
        return 2;
      }
      </script>`;
    const { covered, missed } = measureCoverage(on26.app, 'vtc-native/jest', {}, component);
    expect([covered, missed]).toEqual([expect.arrayContaining(['return 1;']), ['return 2;']]);
  });
});
