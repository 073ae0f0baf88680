'use strict';

// Components with `<script setup>` in real tools: stock's output, and stock's decisions on a hot update.

const { Project, withoutMaps } = require('../integration/support/project');
const { EXPECTED, onVite, onWebpack, runBundle } = require('../integration/support/scenarios');
const { vite, webpack } = require('../integration/support/tools');
const { useApp } = require('./support/app');

const SCENARIO = 'script-setup';

let project;
beforeAll(() => (project = new Project('2.7.16')));
afterAll(() => project.remove());
const rsbuild = useApp('rsbuild');

describe('the output', () => {
  function expectSame(run) {
    const [stock, ours] = [run(false), run(true)];
    expect([stock.seen, ours.seen]).toEqual([EXPECTED[SCENARIO], EXPECTED[SCENARIO]]);
    expect(Object.values(stock.files).join()).toContain('__sfc');
    expect(withoutMaps(ours.files)).toEqual(withoutMaps(stock.files));
    const made = ({ calls }, name) => calls.filter(({ call }) => call === name).map(({ source }) => source);
    expect(new Set(made(ours, 'compileScriptSetup')).size).toBe(2);
    expect([stock, ours].map((it) => made(it, 'load compiler-sfc').length > 0)).toEqual([true, false]);
  }

  test.each([{ mode: 'production' }, { mode: 'development' }, { target: 'node' }])('of webpack with %j', (settings) => {
    const loaderOptions = { prettify: false };
    expectSame((isNative) => onWebpack(project, SCENARIO, { ...settings, loaderOptions, plugin: isNative && 'first' }));
  });

  test.each([{ isServer: false }, { isServer: true }])('of Vite with %j', (settings) => {
    expectSame((isNative) => onVite(project, SCENARIO, { ...settings, importForm: isNative && 'default' }));
  });

  test('of Rsbuild', () => {
    const { app } = rsbuild;
    expectSame((isNative) => {
      const run = app.build('@rsbuild/core/bin/rsbuild.js', ['build'], { isNative, env: { SCENARIO } });
      const bundle = Object.keys(run.files).find((name) => /index[.\w]*\.js$/.test(name));
      return { ...run, seen: runBundle(app, app.path(`dist/${bundle}`)) };
    });
  });
});

describe.each(['', ' lang="ts"'])('hot updates of <script setup%s>', (lang) => {
  const ORIGINAL = `<template>
  <button @click="count++">Count <Badge :label="count" /></button>
</template>

<script setup${lang}>
import { ref } from 'vue';
import Badge from './Badge.vue';
import Card from './Card.vue';

const count = ref(0);
const color = ref('teal');
</script>

<style scoped>
button { color: red; }
</style>
`;
  const STEPS = {
    'the text': ['Count', 'Total'],
    'the lines of the template': ['Total', '\n    Total\n   '],
    'the imports that the template uses': ['</button>', '<Card /></button>'],
    'the script': ['ref(0)', 'ref(1)'],
    'the style': ['red', 'blue'],
    'the variables of the style': ['blue', 'v-bind(color)'],
  };
  let text = ORIGINAL;
  const edits = Object.values(STEPS).map(([from, to]) => (text = text.replace(from, to)));

  /** What each step updates, without and with the adapter. */
  function updatesIn(app, run) {
    return [false, true].map((isNative) => {
      app.write('src/Hot.vue', ORIGINAL);
      const updates = run(isNative);
      return Object.fromEntries(Object.keys(STEPS).map((step, index) => [step, updates[index]]));
    });
  }

  /**
   * The script's module decides on a reload. A template's map quotes the whole file, as the script's does, so with a
   * map every edit also replaces the template's module, which keeps the component's state.
   */
  function expectSameBlocks([stock, ours], hasMaps) {
    expect(stock['the text']).toContain('Hot.vue template');
    expect(stock['the script']).toContain('Hot.vue script');
    for (const step of Object.keys(STEPS)) {
      const expected = new Set([...stock[step], ...(hasMaps ? ['Hot.vue template'] : [])]);
      expect({ [step]: new Set(ours[step]) }).toEqual({ [step]: expected });
    }
  }

  test.each([false, 'eval-cheap-module-source-map'])('in webpack, with the devtool %p', (devtool) => {
    const settings = { mode: 'development', targets: ['web'], devtool, entry: './src/Hot.vue', edits };
    const run = (isNative) => JSON.parse(webpack(project, { ...settings, plugin: isNative && 'first' }).stdout);
    expectSameBlocks(updatesIn(project, run), Boolean(devtool));
  });

  test('in Rsbuild', () => {
    const run = (isNative) => {
      const settings = JSON.stringify({ entry: './src/Hot.vue', edits, isNative });
      return JSON.parse(
        rsbuild.app.succeed(['rsbuild-watch.mjs', settings], { env: { NODE_ENV: 'development' } }).stdout,
      );
    };
    expectSameBlocks(updatesIn(rsbuild.app, run), true);
  });

  test('in Vite', () => {
    const [stock, updates] = updatesIn(project, (isNative) => {
      const { files } = vite(project, {
        command: 'serve',
        files: ['Hot.vue'],
        edits,
        importForm: isNative && 'default',
      });
      return edits.map((_, index) => ({ modules: files[`${index}-updated`], code: files[`${index}-Hot.vue`] }));
    });
    expect(updates).toEqual(stock);
    const keepsState = (step) => updates[step].code.includes('export const _rerender_only = true');
    const steps = ['the text', 'the imports that the template uses', 'the script'];
    expect(steps.map(keepsState)).toEqual([true, false, false]);
  });
});
