'use strict';

const fs = require('fs');
const path = require('path');
const { Project, ROOT, componentsIn, loadedUpstream, withProject } = require('./support/project');
const { runJest } = require('./support/tools');

describe('with default options, and with neither vue-jest nor vue-template-compiler', () => {
  let project;
  beforeAll(() => {
    project = new Project('2.7.16');
    for (const name of ['@vue/vue2-jest', 'vue-template-compiler']) project.uninstall(name);
    project.write('specs/edit.spec.js', "test('edit', () => console.log(require('../Outer.vue').default.word));");
    project.write('Outer.vue', '<script src="./inner.js"></script>');
  });
  afterAll(() => project.remove());

  test('workers compile natively, and a warm cache sees an edit of a `src` file', () => {
    const config = {
      roots: ['specs', 'src'].map((name) => project.path(name)),
      testMatch: ['**/{app,edit}.spec.js'],
      testEnvironment: 'jsdom',
      transform: { '\\.vue$': 'vtc-native/jest', '\\.js$': 'babel-jest' },
      cacheDirectory: project.newFolder(),
      maxWorkers: 2,
      // With a limit, Jest uses workers however few and quick the tests are.
      workerIdleMemoryLimit: '2GB',
    };
    const [cold, warm] = ['first', 'second'].map((word) => {
      project.write('inner.js', `export default { word: '${word}' };`);
      const run = runJest(project, config);
      expect(run.stderr).toMatch(/Tests:.*2 passed.*2 total/);
      expect(run.stdout + run.stderr).toMatch(new RegExp(`console.log\\s+${word}`));
      return run;
    });
    expect(componentsIn(cold, { call: 'parseComponent', inWorker: true })).toEqual(
      project.components.filter((name) => name !== 'counter'),
    );
    expect(loadedUpstream(cold)).toBe(false);
    expect(warm.calls.map(({ source }) => source).filter((source) => !source.includes('inner.js'))).toEqual([]);
  });
});

describe('the transformer', () => {
  /** Defines `args(rootDir)`, the arguments that Jest passes. */
  const PRELUDE = `
    const source = '<template><p class="slot"><slot>fallback</slot></p></template>';
    const args = (rootDir = process.cwd()) =>
      [source, rootDir + '/A.vue', { config: { rootDir, cwd: rootDir }, configString: '', instrument: false }];`;
  const evaluate = (project, script) => project.succeed(['-p', PRELUDE + script]);

  test('has another cache key for another version or build of this package', () => {
    withProject('2.7.16', (project) => {
      const copy = project.uninstall('vtc-native');
      for (const name of ['lib', 'jest.js', 'package.json'])
        fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
      const key = (setup = '') =>
        evaluate(project, `${setup}; require('vtc-native/jest').getCacheKey(...args())`).stdout;
      const before = key();
      expect(key()).toBe(before);
      expect(key("require('vtc-native/package.json').version = '0.0.1'")).not.toBe(before);
      fs.appendFileSync(path.join(copy, 'lib/compiler/compile.js'), '\n');
      expect(key()).not.toBe(before);
    });
  });

  test('compiles for the Vue of each project in a run', () => {
    withProject('2.6.10', (project) => {
      const script = `JSON.stringify([process.cwd(), ${JSON.stringify(ROOT)}].map(
        (rootDir) => require('vtc-native/jest').process(...args(rootDir)).code))`;
      const [legacy, latest] = JSON.parse(evaluate(project, script).stdout);
      expect(legacy).toMatch(/_t\("default",\[/);
      expect(latest).toMatch(/_t\("default",function/);
    });
  });
});
