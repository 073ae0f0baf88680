'use strict';

const os = require('os');
const { Project, componentsIn, loadedUpstream, withProject, withoutMaps } = require('./support/project');
const tools = require('./support/tools');

let project;
beforeAll(() => (project = new Project('2.7.16')));
afterAll(() => project.remove());

/** Without template maps, the source maps are stock's too. */
const vite = (settings, options) =>
  tools.vite(project, { compilerOptions: { sourceMap: false }, ...settings }, options);

test('a build gives the same bundles, and says what was replaced', () => {
  const stock = vite({ command: 'build' });
  const ours = vite({ command: 'build', importForm: 'default' }, { env: { DEBUG: 'vtc-native' } });
  expect(stock.calls.map(({ call }) => call)).toEqual(['load compiler-sfc']);
  expect(stock.files['server/main.mjs']).toContain('_ssrNode(');
  expect(ours.files).toEqual(stock.files);
  const mapped = vite({ command: 'build', importForm: 'default', compilerOptions: undefined });
  expect(withoutMaps(mapped.files)).toEqual(withoutMaps(stock.files));
  for (const isServer of [false, true]) {
    expect(componentsIn(ours, { call: 'compileTemplate', isServer })).toEqual(project.components);
  }
  expect(componentsIn(ours, { call: 'parseComponent' })).toEqual(project.components);
  expect(loadedUpstream(ours)).toBe(false);
  expect(ours.stderr).toContain('vtc-native vite: replaced vue/compiler-sfc, for Vue 2.7.16\n');
});

test('the development server gives the same modules, run from outside the project', () => {
  const files = ['App', 'Badge', 'Card', 'Counter', 'Gallery', 'PageMenu'].map((name) => `${name}.vue`);
  files.push('PageMenu.vue?vue&type=template&lang.js', 'Counter.vue?vue&type=style&index=0&scoped=true&lang.css');
  const stock = vite({ command: 'serve', files }, { cwd: os.tmpdir() });
  // Node 24 warns of url.parse, with which Vue reads a base, but only in code outside node_modules, such as a checkout.
  const options = { cwd: os.tmpdir(), nodeOptions: '--disable-warning=DEP0169' };
  const serve = (settings) => vite({ command: 'serve', files, importForm: 'namespace', ...settings }, options);
  const ours = serve({});
  expect(stock.files['Gallery.vue']).toContain('"/src/assets/logo.svg"');
  expect(ours.files).toEqual(stock.files);
  expect(componentsIn(ours, { call: 'compileTemplate' })).toEqual(project.components);
  expect(ours.stderr).toBe('');
  expect(withoutMaps(serve({ compilerOptions: undefined }).files)).toEqual(withoutMaps(stock.files));
});

test("the user's own template compiler is respected", () => {
  const settings = { command: 'serve', files: ['Card.vue'], ownCompiler: './marking-compiler.cjs' };
  expect(vite({ ...settings, importForm: 'default' }).files['Card.vue']).toContain('_vm._v("Own compiler")');
});

test('a project without Vue 2.7 is told so, and is not given the Vue beside the adapter', () => {
  withProject('2.6.14', (legacy) => {
    const { stderr } = legacy.node(['-e', "require('vtc-native/vite').parse({ source: '', filename: 'src/App.vue' })"]);
    expect(stderr).toContain('vtc-native/vite needs Vue 2.7');
  });
});
