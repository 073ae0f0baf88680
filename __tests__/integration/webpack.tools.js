'use strict';

const fs = require('fs');
const { parse } = require('acorn');
const { Project, ROOT, componentsIn, loadedUpstream, withProject } = require('./support/project');
const { webpack } = require('./support/tools');

/** Without template maps, the source maps are stock's too. */
const build = (project, settings, options) =>
  webpack(project, { pluginOptions: { sourceMap: false }, ...settings }, options);

function expectSameBundles(ours, stock) {
  for (const { problems } of [ours, stock]) expect(problems).toEqual({ errors: [], warnings: [] });
  expect(componentsIn(stock, { call: 'parseComponent' })).toEqual([]);
  expect(ours.files).toEqual(stock.files);
}

/** Without positions and quotes, which prettier takes off the keys of objects. */
const syntaxTree = (code) =>
  JSON.stringify(parse(code, { ecmaVersion: 'latest' }), function (field, value) {
    if (field === 'key' && !this.computed) return value.name ?? value.value;
    return ['start', 'end', 'raw'].includes(field) ? undefined : value;
  });

describe.each([
  { vueVersion: '2.7.16', call: 'compileTemplate', replaced: 'vue/compiler-sfc' },
  { vueVersion: '2.6.14', call: 'compile', replaced: 'vue-template-compiler' },
])('webpack on Vue $vueVersion', ({ vueVersion, call, replaced }) => {
  let project, stock;
  beforeAll(() => {
    project = new Project(vueVersion);
    stock = build(project, {});
  });
  afterAll(() => project.remove());

  function expectNative(run, fields) {
    for (const isServer of [false, true])
      expect(componentsIn(run, { ...fields, isServer })).toEqual(project.components);
  }

  test('the app has what the comparisons are meant to cover', () => {
    const [browser, server] = [stock.files['web/main.js'], stock.files['node/main.js']];
    expect(browser).toMatch(/input\[data-v-\w+\]:focus/);
    expect(browser).toMatch(/"srcset":[^"]+ \+ " 1x, " \+ [^"]+ \+ " 2x"/);
    expect(browser).toContain('staticClass:"page-menu"');
    expect(browser).toContain('_vm.props.label');
    expect(browser.includes('_setup.count')).toBe(vueVersion === '2.7.16');
    expect(server).toContain('_ssrNode(');
  });

  test("the loader's compiler option gives the same bundles", () => {
    const ours = build(project, { compiler: 'vtc-native' });
    expectSameBundles(ours, stock);
    expectNative(ours, { call: 'compile' });
    expect(componentsIn(ours, { call: 'parseComponent' })).toEqual(project.components);
  });

  test('the plugin gives the same bundles, and says once what it replaced', () => {
    const ours = build(project, { plugin: 'first' }, { env: { DEBUG: 'vtc-native' } });
    expectSameBundles(ours, stock);
    expectNative(ours, { call });
    expect(componentsIn(ours, { call: 'parseComponent' })).toEqual(project.components);
    expect(loadedUpstream(ours)).toBe(false);
    const { version } = require('vue-loader/package.json');
    expect(ours.stderr.match(/^vtc-native webpack.*/gm)).toEqual([
      `vtc-native webpack: replaced ${replaced} in vue-loader ${version}, for Vue ${vueVersion}`,
    ]);
  });

  test('the plugin gives the same bundles under thread-loader, listed last', () => {
    const ours = build(project, { plugin: 'last', threads: 'components' });
    expectSameBundles(ours, build(project, { threads: 'components' }));
    expectNative(ours, { call, inWorker: false });
    expect(componentsIn(ours, { call: 'parseComponent', inWorker: true })).toEqual(project.components);
    expect(ours.stderr).toBe('');
  });

  test("the plugin gives the same development bundle, for the project's Vue wherever it runs", () => {
    const settings = { mode: 'development', targets: ['web'], loaderOptions: { prettify: false } };
    const ours = build(project, { ...settings, plugin: 'last' }, { cwd: ROOT });
    expectSameBundles(ours, build(project, settings, { cwd: ROOT }));
    expect(componentsIn(ours, { call })).toEqual(project.components);
  });

  test('in development, the plugin lays out the same program without prettier', () => {
    const settings = { mode: 'development', targets: ['web'], devtool: false };
    const [theirs, ours] = [build(project, settings), build(project, { ...settings, plugin: 'last' })];
    const loadedPrettier = ({ calls }) => calls.some(({ call }) => call === 'load prettier');
    expect([theirs, ours].map(loadedPrettier)).toEqual([true, false]);
    expect(ours.files['web/main.js']).toMatch(/^ +return _c\('main',/m);
    expect(syntaxTree(ours.files['web/main.js'])).toBe(syntaxTree(theirs.files['web/main.js']));
  });

  test("the plugin respects the user's own compiler", () => {
    const { files, problems } = build(project, {
      targets: ['web'],
      plugin: 'first',
      compiler: './marking-compiler.cjs',
    });
    expect(problems).toEqual({ errors: [], warnings: [] });
    expect(files['web/main.js']).toContain('"title":"Own parser"');
    expect(files['web/main.js']).toContain('_vm._v("Own compiler")');
  });

  if (vueVersion !== '2.7.16') return;

  test("the plugin does not reuse another compiler's cache on disk", () => {
    const settings = { targets: ['web'], cache: { type: 'filesystem', cacheDirectory: project.newFolder() } };
    build(project, settings);
    expect(componentsIn(build(project, { ...settings, plugin: 'first' }), { call })).toEqual(project.components);
    expect(componentsIn(build(project, { ...settings, plugin: 'first' }), { call })).toEqual([]);
  });

  test('the plugin compiles the templates that a nested rule sends to thread-loader', () => {
    const settings = { targets: ['web'], threads: 'nested scripts' };
    const ours = build(project, { ...settings, plugin: 'first' });
    expectSameBundles(ours, build(project, settings));
    expect(componentsIn(ours, { call })).toEqual(project.components);
  });

  test("the plugin compiles the templates that vue-loader's filter lets through to thread-loader, as on Windows", () => {
    withProject(vueVersion, (windows) => {
      // The filter knows one kind of slash, and the loader's path has the other.
      const file = 'node_modules/vue-loader/lib/plugin-webpack5.js';
      windows.copy('vue-loader');
      const [before, after] = fs.readFileSync(windows.path(file), 'utf8').split('\\/node_modules\\/thread-loader\\/');
      expect(after).toBeDefined();
      windows.write(file, `${before}\\\\node_modules\\\\thread-loader\\\\${after}`);
      const settings = { targets: ['web'], threads: 'scripts' };
      const ours = build(windows, { ...settings, plugin: 'first' });
      expectSameBundles(ours, build(windows, settings));
      expect(componentsIn(ours, { call })).toEqual(windows.components);
    });
  });

  test('a preloaded vtc-native/register needs no plugin', () => {
    const ours = build(project, {}, { nodeOptions: '--require vtc-native/register' });
    expectNative(ours, { call });
    expect(ours.files['web/main.js']).toBe(stock.files['web/main.js']);
  });
});
