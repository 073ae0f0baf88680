'use strict';

// What a cache or a watching build must not forget: a problem, or a file that a component depends on.

const { webpack } = require('../integration/support/tools');
const { LEGACY_HASHES, useApp } = require('./support/app');
const edited = require('./support/edited-app');
const { TOOLCHAINS } = require('./support/toolchains');

const { summarize, writeOld } = edited;

const CUT_SHORT = '<script>\nexport default {}; // "</script>"\n</script>\n';
const COMPONENTS = {
  'src/Good.vue': '<template><p class="good" /></template>\n',
  'src/Bad.vue': '<template><p :title="a b" /></template>\n',
  'src/Tip.vue': '<template><p @click="a ? f : g" /></template>\n',
  'src/Advised.vue': `<template><p /></template>\n${CUT_SHORT}`,
  'src/Bare.vue': '<style scoped>:root { top: 0 }</style>\n',
};
const IMPORTS = Object.keys(COMPONENTS)
  .map((file, index) => `export { default as C${index} } from '../${file}';`)
  .join('\n');
const ERRORS = ['Bad.vue'];
const WARNINGS = ['Advised.vue script-cut-short', 'Bare.vue scoped-root', 'Tip.vue uncalled-handler'];

const compiledGood = ({ calls }) =>
  calls.some(({ call, source }) => /^compile/.test(call) && source.includes('"good"'));

/** `build` makes a production build of src/entry.js, and gives its `messages`. */
function expectSameProblemsTwice(app, build, { isStrict = true, others = {} } = {}) {
  writeOld(app, { ...COMPONENTS, 'src/entry.js': IMPORTS, ...others });
  const runs = [build(), build()];
  expect(runs.map(compiledGood)).toEqual([true, false]);
  for (const { messages } of runs)
    expect(summarize(messages)).toEqual([...ERRORS, ...(isStrict ? WARNINGS : [])].sort());
  return runs[1];
}

/** The build must also give the `folder` of its main.js. */
function expectNothingForgotten(app, build) {
  const look = ({ folder }) => {
    const script = `JSON.stringify(require('./page.cjs')(${JSON.stringify(folder)}).module.exports.look())`;
    return JSON.parse(app.succeed(['-p', script]).stdout);
  };
  const others = { ...edited.FILES, 'src/entry.js': `${IMPORTS}\nexport * from './page';` };
  expect(look(expectSameProblemsTwice(app, build, { others }))).toEqual(edited.BEFORE);

  // With the template's file as it was, only its component can tell that the bindings have changed.
  writeOld(app, Object.fromEntries(Object.entries(edited.EDITS).filter(([name]) => !name.endsWith('.html'))));
  expect(look(build())).toEqual({ ...edited.AFTER, outer: 'one two' });
}

describe('webpack 5', () => {
  const on = useApp('webpack-5-loaders');
  const STRICT = { plugin: 'last', pluginOptions: { strict: true }, targets: ['web'], showsBindings: true };

  const builder = (settings, options) => () => {
    const run = webpack(on.app, { ...STRICT, entry: './src/entry.js', ...settings }, options);
    return { ...run, folder: `${run.output}/web`, messages: [...run.problems.errors, ...run.problems.warnings] };
  };

  test('with cache-loader', () => expectNothingForgotten(on.app, builder({ cacheLoader: on.app.newFolder() })));

  test('with cache-loader, and workers that start before the plugin is applied', () => {
    const settings = { cacheLoader: on.app.newFolder(), threads: 'components', isWarmedUp: true };
    expectNothingForgotten(on.app, builder(settings));
  });

  test('with its own cache on disk', () => {
    expectNothingForgotten(on.app, builder({ cache: { type: 'filesystem', cacheDirectory: on.app.newFolder() } }));
  });

  test('with cache-loader and vtc-native/register', () => {
    const settings = { cacheLoader: on.app.newFolder(), plugin: undefined };
    const build = builder(settings, { nodeOptions: '--require vtc-native/register' });
    expectSameProblemsTwice(on.app, build, { isStrict: false });
  });

  test.each([
    ['alone', () => ({})],
    ['with cache-loader and workers', () => ({ cacheLoader: on.app.newFolder(), threads: 'components' })],
  ])('in watch mode, %s', (_, loaders) => {
    const settings = { ...STRICT, ...loaders(), mode: 'development', entry: './src/page.js', cache: true };
    edited.expectHotUpdates(on.app, (steps) => webpack(on.app, { ...settings, steps }));
  });

  test('in watch mode, sees a file of types appear, and then be mended', () => {
    writeOld(on.app, {
      'src/late/Late.vue': edited.FILES['src/Typed.vue'],
      'src/late/main.js': "export const load = () => import('./Late.vue'), look = () => {}, update = () => {};",
    });
    const steps = ['export {};', edited.FILES['src/types.ts']].map((text) => ['src/late/types.ts', text]);
    const settings = { plugin: 'last', targets: ['web'], mode: 'development', entry: './src/late/main.js', steps };
    const builds = JSON.parse(webpack(on.app, { ...settings, cache: true }).stdout);
    expect(builds.map(({ problems }) => problems.join())).toEqual([
      expect.stringContaining('no file of types was found'),
      expect.stringContaining('Props'),
      '',
    ]);
  });
});

describe.each(['rsbuild', 'rsbuild-2'])('%s', (name) => {
  const on = useApp(name);
  const run = (settings, NODE_ENV) =>
    on.app.succeed(['rsbuild-page.mjs', JSON.stringify(settings)], { env: { NODE_ENV } });

  test('with its cache on disk', () => {
    expectNothingForgotten(on.app, () => {
      const build = run({ entry: './src/entry.js' }, 'production');
      return { ...build, folder: on.app.path('dist'), messages: JSON.parse(build.stdout) };
    });
  });

  test('in watch mode', () => {
    edited.expectHotUpdates(on.app, (steps) => run({ entry: './src/page.js', steps }, 'development'));
  });
});

/** For a tool that prints its problems, and fails at an error. */
function failingBuild(app, script, args) {
  const env = { NODE_ENV: 'production', NATIVE: 'yes', OPTIONS: '{ "strict": true }' };
  const run = app.node([app.path(`node_modules/${script}`), ...args], { env, nodeOptions: LEGACY_HASHES });
  expect(run.status).toBe(1);
  return { ...run, messages: [...new Set(`${run.stdout}${run.stderr}`.match(/\w+\.vue:\d+:\d+: .*\n/g))] };
}

describe('Vue CLI 4', () => {
  const on = useApp('vue-cli-4');

  // It prints no warnings beside an error.
  test('fails again', () => {
    on.app.write('babel.config.js', "module.exports = { presets: ['@vue/cli-plugin-babel/preset'] };");
    const build = () => failingBuild(on.app, '@vue/cli-service/bin/vue-cli-service.js', ['build', 'src/entry.js']);
    expectSameProblemsTwice(on.app, build, { isStrict: false });
  });
});

// Only on Vue 2.7 does Nuxt cache templates.
('nuxt-2.18' in TOOLCHAINS ? describe : describe.skip)('Nuxt 2.18', () => {
  const on = useApp('nuxt-2.18');

  test('with `build.cache` and `build.parallel`, fails again', () => {
    const others = { 'pages/index.vue': "<script>\nexport * from '../src/entry';\nexport default {};\n</script>\n" };
    expectSameProblemsTwice(on.app, () => failingBuild(on.app, 'nuxt/bin/nuxt.js', ['build']), { others });
  });
});
