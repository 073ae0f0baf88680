'use strict';

// Our compiler under @vitejs/plugin-vue2.

const os = require('os');
const { Project, componentsIn, loadedUpstream, withProject } = require('./support/project');
const tools = require('./support/tools');

let project;
beforeAll(() => (project = new Project('2.7.16')));
afterAll(() => project.remove());

const vite = (settings, options) => tools.vite(project, settings, options);

test('a build gives the same bundles, and says what was replaced', () => {
  const stock = vite({ command: 'build' });
  const ours = vite({ command: 'build', importForm: 'default' }, { env: { DEBUG: 'vtc-native' } });
  expect(stock.calls.map(({ call }) => call)).toEqual(['load compiler-sfc']);
  expect(stock.files['server/main.mjs']).toContain('_ssrNode(');
  expect(ours.files).toEqual(stock.files);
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
  const ours = vite({ command: 'serve', files, importForm: 'namespace', ourOptions: { sourceMap: true } }, options);
  expect(stock.files['Gallery.vue']).toContain('"/src/assets/logo.svg"');
  expect(ours.files).toEqual(stock.files);
  expect(componentsIn(ours, { call: 'compileTemplate' })).toEqual(project.components);
  expect(ours.stderr).toBe('');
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

test('each component follows its own Vue, whichever came first', () => {
  project.write('early/node_modules/vue/package.json', '{ "name": "vue", "version": "2.7.0" }');
  const script = `const { parse } = require('vtc-native/vite');
    for (const filename of ['early/src/A.vue', 'src/A.vue']) parse({ source: '', filename });`;
  const { stderr } = project.succeed(['-e', script], { env: { DEBUG: 'vtc-native' } });
  expect(stderr.match(/(?<=for Vue )[\d.]+/g)).toEqual(['2.7.0', '2.7.16']);
});

test('`strict` warns once of a component that has no template', () => {
  const script = `const { parse } = require('vtc-native/vite').withOptions({ strict: true });
    for (const _ of [1, 2]) parse({ source: '<style scoped>:root { top: 0 }</style>', filename: 'src/A.vue' });`;
  expect(project.succeed(['-e', script]).stderr.match(/A\.vue:1:\d+: .*\[scoped-root\]/g)).toHaveLength(1);
});
