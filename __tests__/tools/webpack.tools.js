'use strict';

const fs = require('fs');
const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping');
const { parse } = require('acorn');
const { FAULTS, PLACES, placesIn, writeFaults } = require('../integration/support/faults');
const { ROOT, componentsIn, loadedUpstream, withoutMaps } = require('../integration/support/project');
const { EXPECTED, entryOf, onWebpack, runBundle } = require('../integration/support/scenarios');
const { webpack } = require('../integration/support/tools');
const { LEGACY_HASHES, expectSameOutput, useApp } = require('./support/app');

describe('vue-loader 15.7 with webpack 4', () => {
  const on = useApp('vue-loader-15.7');
  const build = (settings) => webpack(on.app, settings, { nodeOptions: LEGACY_HASHES });

  test.each([{}, { threads: 'components' }])('gives the same bundles and maps with %j', (settings) => {
    const ours = build({ ...settings, plugin: 'last' });
    expectSameOutput(ours.files, build(settings).files);
    expect(ours.problems.errors).toEqual([]);
    for (const isServer of [false, true]) {
      expect(componentsIn(ours, { call: 'compile', isServer })).toEqual(on.app.components);
    }
    expect(loadedUpstream(ours)).toBe(false);
  });

  test('compiles styles without the compiler that runs postcss 7', () => {
    const refuse = "require('@vue/component-compiler-utils').compileStyle = () => { throw new Error('postcss 7'); };";
    on.app.write('refuse.js', refuse);
    const errorsWith = (plugin) =>
      webpack(on.app, { plugin, targets: ['web'] }, { nodeOptions: `${LEGACY_HASHES} -r ./refuse.js` }).problems.errors;
    expect(errorsWith(undefined)).toContainEqual(expect.stringContaining('postcss 7'));
    expect(errorsWith('last')).toEqual([]);
  });

  test('lowers `?.` and `??`, to a bundle that is ES5', () => {
    const { seen, files } = onWebpack(on.app, 'modern-syntax', {}, { nodeOptions: LEGACY_HASHES });
    expect(seen).toEqual(EXPECTED['modern-syntax']);
    expect(parse(files['web/main.js'], { ecmaVersion: 5 }).type).toBe('Program');
  });

  test("says what buble rejects, at the file's own line", () => {
    on.app.write('src/Bad.vue', '<script>export default {}</script>\n\n<template>\n  <p :title="a;" />\n</template>\n');
    const { problems } = build({ plugin: 'last', targets: ['web'], entry: './src/Bad.vue' });
    expect(problems.errors).toEqual([expect.stringMatching(/Bad\.vue:4:6: .*4 \| {3}<p :title="a;" \/>/s)]);
  });
});

describe('webpack 4 on Vue 2.7', () => {
  const on = useApp('webpack-4');
  const options = { nodeOptions: LEGACY_HASHES };
  const tsLoader = { loader: 'ts-loader', options: { appendTsSuffixTo: ['\\.vue$'], transpileOnly: true } };
  beforeAll(() => {
    on.app.write('tsconfig.json', '{ "compilerOptions": { "target": "es2017", "module": "esnext" } }');
    on.app.write('src/shims.d.ts', '');
    const profile = 'src/scenarios/Profile.vue';
    on.app.write(profile, fs.readFileSync(on.app.path(profile), 'utf8').replace('<script>', '<script lang="ts">'));
  });

  test('with only ts-loader, gets `?.` and `??` lowered', () => {
    expect(onWebpack(on.app, 'modern-syntax', { tsLoader }, options).seen).toEqual(EXPECTED['modern-syntax']);
  });

  test('with Babel, leaves them to it', () => {
    const jsLoader = { loader: 'babel-loader', options: { presets: ['@babel/preset-env'] } };
    const [stock, ours] = [undefined, 'last'].map((plugin) =>
      withoutMaps(onWebpack(on.app, 'modern-syntax', { tsLoader, jsLoader, plugin }, options).files),
    );
    expect(ours).toEqual(stock);
  });
});

describe('vuetify-loader, which edits render code and hands on its map', () => {
  const on = useApp('webpack-5-loaders');
  const LINES = [
    '<template>',
    '  <v-card :title="v2">',
    '    <v-btn v-ripple="v3" :color="v3" @click="v3()">{{ v3 }}</v-btn>',
    '    <p v-if="v4">{{ v4 }} <v-icon v-bind="v4" v-ripple /></p>',
    '    {{ v5 }}',
    '  </v-card>',
    '</template>',
  ];

  test.each(['development', 'production'])('each variable leads to its own place in %s', (mode) => {
    on.app.write('src/Themed.vue', LINES.join('\n'));
    const { files } = webpack(on.app, {
      mode,
      plugin: 'last',
      hasVuetify: true,
      targets: ['web'],
      entry: './src/Themed.vue',
    });
    expect(files['web/main.js']).toMatch(/VCard[^]+def: /);
    const map = new TraceMap(files['web/main.js.map']);
    const places = files['web/main.js']
      .split('\n')
      .flatMap((text, index) =>
        [...text.matchAll(/_vm\.v\d/g)].map((it) => originalPositionFor(map, { line: index + 1, column: it.index })),
      );
    const written = LINES.flatMap((text, index) => [...text.matchAll(/v\d/g)].map((it) => `${index + 1}:${it.index}`));
    expect(places.map(({ line, column }) => `${line}:${column}`).sort()).toEqual(written.sort());
  });

  test('another loader of that kind gets a map if it only adds lines, and otherwise none', () => {
    on.app.write('src/Themed.vue', LINES.join('\n'));
    const lineOfLast = (edit) => {
      on.app.write('edit.js', `module.exports = function (code, map) { this.callback(null, ${edit}, map); };`);
      const settings = {
        plugin: 'last',
        targets: ['web'],
        entry: './src/Themed.vue',
        jsLoader: on.app.path('edit.js'),
      };
      const { files } = webpack(on.app, settings);
      const lines = files['web/main.js'].split('_vm.v5')[0].split('\n');
      const place = { line: lines.length, column: lines.at(-1).length };
      const { source, line } = originalPositionFor(new TraceMap(files['web/main.js.map']), place);
      return new TraceMap(files['web/main.js.map']).sourcesContent.includes(LINES.join('\n')) && source && line;
    };
    expect(lineOfLast("'// one\\n// two\\n' + code")).toBe(5);
    expect(lineOfLast("code.replace('return', 'return  ')")).toBe(false);
  });
});

describe('Vue CLI', () => {
  /** The app, and a parallel production build of it. Stock's comes first, and fills the caches. */
  function useVueCli(name) {
    const on = useApp(name);
    on.build = (settings, args = ['src/entry.js']) =>
      on.app.build('@vue/cli-service/bin/vue-cli-service.js', ['build', ...args], settings);
    beforeAll(() => {
      on.app.write('babel.config.js', "module.exports = { presets: ['@vue/cli-plugin-babel/preset'] };");
      on.stock = on.build({ isNative: false });
    });
    return on;
  }

  const withoutAppHash = (files) => JSON.parse(JSON.stringify(files).replace(/app\.\w{8}\.js/g, 'app.js'));

  function expectNative(run, { components }, call) {
    expect(componentsIn(run, { call })).toEqual(components);
    expect(componentsIn(run, { call: 'parseComponent', inWorker: true })).not.toEqual([]);
  }

  describe('4, with vue-loader 15.9 and cache-loader', () => {
    const on = useVueCli('vue-cli-4');

    test("vtc-native/register gives stock's files, names and maps", () => {
      expect(on.app.versionOf('vue-loader')).toBe('15.9.3');
      const ours = on.build({ isNative: false, nodeOptions: '--require vtc-native/register' });
      expectSameOutput(ours.files, on.stock.files);
      expectNative(ours, on.app, 'compile');
    });

    // Vue CLI puts a hash of `configureWebpack` into module requests, and so into the app's.
    test('the plugin gives the same code under another name, and then uses the cache', () => {
      const ours = on.build({ isNative: true });
      expectSameOutput(...[ours, on.stock].map(({ files }) => withoutAppHash(withoutMaps(files))));
      expectNative(ours, on.app, 'compile');
      expect(componentsIn(on.build({ isNative: true }), { call: 'compile' })).toEqual([]);
    });
  });

  describe('5, with vue-loader 15.10.0', () => {
    const on = useVueCli('vue-cli-5');

    // webpack hashes the map that Babel gives for a template, whose form changes on its way out of a worker.
    test("without template maps, the plugin gives stock's code and maps under another name", () => {
      expect(on.app.versionOf('@vue/vue-loader-v15')).toBe('15.10.0');
      const ours = on.build({ isNative: true, env: { OPTIONS: '{ "sourceMap": false }' } });
      expectSameOutput(withoutAppHash(ours.files), withoutAppHash(on.stock.files));
      expectNative(ours, on.app, 'compileTemplate');
    });

    test('with them, it gives the same code', () => {
      const builds = [on.build({ isNative: true }), on.stock];
      expectSameOutput(...builds.map(({ files }) => withoutAppHash(withoutMaps(files))));
    });

    test("an error in a render function keeps the template's place through Babel", () => {
      const faults = Object.fromEntries(Object.entries(FAULTS).filter(([, text]) => !text.includes('lang="ts"')));
      writeFaults(on.app, faults);
      on.build({ isNative: true }, ['--target', 'lib', '--formats', 'commonjs', '--name', 'faults', entryOf('faults')]);
      const stacks = runBundle(on.app, on.app.path('dist/faults.common.js'));
      expect(placesIn(stacks)).toEqual(PLACES.filter((place) => place.split(':')[0] in faults));
    });
  });
});

describe('Nuxt 2.14', () => {
  const on = useApp('nuxt-2.14');
  const build = (isNative, env) => on.app.build('nuxt/bin/nuxt.js', ['build'], { isNative, env, output: '.nuxt/dist' });

  test('loads the plugin through `esm`, and builds the same client and server', () => {
    const [stock, ours] = [build(false), build(true)];
    expectSameOutput(ours.files, stock.files);
    for (const isServer of [false, true]) {
      expect(componentsIn(ours, { call: 'compile', isServer })).toEqual(expect.arrayContaining(on.app.components));
    }
  });

  test('with `components: true`, keeps the old compiler out only under the alias', () => {
    on.app.write('components/Found.vue', '<template><p>Found by its tag</p></template>');
    on.app.write('pages/finder.vue', '<template><Found /></template>');
    const env = { COMPONENTS: 'yes' };
    const withPlugin = build(true, env);
    expect(loadedUpstream(withPlugin)).toBe(true);
    expect(Object.values(withPlugin.files).join()).toContain('Found by its tag');

    // These look for packages from their real path.
    for (const name of ['nuxt', '@nuxt/components']) on.app.copy(name, on.app.path(`node_modules/${name}`));
    on.app.link('vue-template-compiler', ROOT);
    const withAlias = build(true, env);
    expect(loadedUpstream(withAlias)).toBe(false);
    expect(Object.values(withAlias.files).join()).toContain('Found by its tag');
  });
});

describe('Laravel Mix', () => {
  const on = useApp('laravel-mix');
  const args = ['--config', 'node_modules/laravel-mix/setup/webpack.config.js'];
  const build = (isNative) => on.app.build('webpack/bin/webpack.js', args, { isNative });

  test('gives the same bundle', () => {
    const [stock, ours] = [build(false), build(true)];
    expectSameOutput(ours.files, stock.files);
    expect(componentsIn(ours, { call: 'compileTemplate' })).toEqual(on.app.components);
  });
});

describe('Rsbuild', () => {
  const on = useApp('rsbuild');
  const build = (isNative, env) => on.app.build('@rsbuild/core/bin/rsbuild.js', ['build'], { isNative, env });
  const compiled = (run) => componentsIn(run, { call: 'compileTemplate' });

  test('gives the same bundles and maps, and keeps its build cache apart', () => {
    const env = { OPTIONS: '{ "sourceMap": false }' };
    const [stock, ours] = [build(false), build(true, env)];
    expectSameOutput(ours.files, stock.files);
    expect(compiled(ours)).toEqual(on.app.components);
    expect(compiled(build(true, env))).toEqual([]);

    const mapped = build(true);
    expect(compiled(mapped)).toEqual(on.app.components);
    expectSameOutput(withoutMaps(mapped.files), withoutMaps(stock.files));
  });

  function runScenario(SCENARIO, NODE_ENV) {
    const { files } = build(true, { SCENARIO, NODE_ENV });
    return runBundle(on.app, on.app.path(`dist/${Object.keys(files).find((name) => /index[.\w]*\.js$/.test(name))}`));
  }

  test.each(['development', 'production'])("an error in a render function names the template's place in %s", (mode) => {
    writeFaults(on.app);
    expect(placesIn(runScenario('faults', mode))).toEqual(PLACES);
  });

  test('TypeScript works in a template', () => {
    expect(runScenario('typescript', 'production')).toEqual(EXPECTED.typescript);
  });
});

describe('Rsbuild 2, whose rules vue-loader rejects', () => {
  const on = useApp('rsbuild-2');
  const CLI = '@rsbuild/core/bin/rsbuild.js';

  test('builds the app with the plugin, and the same code with vtc-native/register', () => {
    expect(() => on.app.build(CLI, ['build'], { isNative: false })).toThrow('Properties with are unknown');
    const ours = on.app.build(CLI, ['build'], { isNative: true });
    expect(componentsIn(ours, { call: 'compileTemplate' })).toEqual(on.app.components);
    expect(Object.values(ours.files).join()).toMatch(/input\[data-v-\w+\]:focus/);
    const preloaded = on.app.build(CLI, ['build'], { isNative: false, nodeOptions: '--require vtc-native/register' });
    expectSameOutput(withoutMaps(preloaded.files), withoutMaps(ours.files));
  });

  test('rstest runs components, and names the place of an error in a template', () => {
    writeFaults(on.app);
    on.app.write(
      'specs/rstest.test.js',
      `import fs from 'node:fs';
      import { test } from '@rstest/core';
      import Vue from 'vue';
      import { run as faults } from '.${entryOf('faults')}';
      import { run } from '.${entryOf('script-setup')}';
      import '../src/main';
      test('runs', () => fs.writeFileSync('seen.json', JSON.stringify([run(Vue), faults(Vue)])));`,
    );
    on.app.succeed([on.app.path('node_modules/@rstest/core/bin/rstest.js'), 'run']);
    const [seen, stacks] = JSON.parse(fs.readFileSync(on.app.path('seen.json'), 'utf8'));
    expect(seen).toEqual(EXPECTED['script-setup']);
    expect(placesIn(stacks)).toEqual(PLACES);
  });
});
