'use strict';

const fs = require('fs');
const path = require('path');
const { Project, ROOT, componentsIn, loadedUpstream, withProject } = require('./support/project');
const tools = require('./support/tools');

function runJest(project, transformer, { vueJest, env } = {}) {
  const config = {
    roots: ['specs', 'src'].map((name) => project.path(name)),
    testEnvironment: 'jsdom',
    transform: { '\\.vue$': transformer, '\\.js$': 'babel-jest' },
    globals: { 'vue-jest': vueJest },
    maxWorkers: 2,
    // With a limit, Jest uses workers however few and quick the tests are.
    workerIdleMemoryLimit: '2GB',
  };
  const codeFile = path.join(project.newFolder(), 'code.txt');
  const run = tools.runJest(project, config, { env: { CODE_FILE: codeFile, ...env } });
  expect(run.stderr).toMatch(/Tests:.*2 passed.*2 total/);
  return { ...run, code: fs.readFileSync(codeFile, 'utf8') };
}

describe.each([
  { vueVersion: '2.7.16', call: 'compileTemplate' },
  { vueVersion: '2.6.14', call: 'compile' },
])('Jest on Vue $vueVersion', ({ vueVersion, call }) => {
  let project;
  beforeAll(() => (project = new Project(vueVersion)));
  afterAll(() => project.remove());

  test('workers compile natively, to the same code', () => {
    const vueJest = { templateCompiler: { prettify: false } };
    const ours = runJest(project, 'vtc-native/jest', { vueJest, env: { DEBUG: 'vtc-native' } });
    const stock = runJest(project, '@vue/vue2-jest', { vueJest });
    expect(ours.code).toBe(stock.code);
    expect(componentsIn(ours, { call, inWorker: true })).toEqual(project.components);
    expect(componentsIn(ours, { call: 'parseComponent', inWorker: true })).toEqual(project.components);
    expect([loadedUpstream(ours), loadedUpstream(stock)]).toEqual([false, true]);
    expect(ours.stderr).toMatch(
      new RegExp(`vtc-native jest: replaced .*vue-template-compiler.* for Vue ${vueVersion}\n`),
    );
  });

  test('it works with default options, and with no vue-template-compiler installed', () => {
    project.copy('@vue/vue2-jest');
    project.uninstall('vue-template-compiler');
    expect(componentsIn(runJest(project, 'vtc-native/jest'), { call })).toEqual(project.components);
  });
});

describe('the transformer', () => {
  /** Defines `args(rootDir)`, the arguments that Jest passes. */
  const PRELUDE = `
    const source = '<template><p class="slot"><slot>fallback</slot></p></template>';
    const args = (rootDir = process.cwd()) =>
      [source, rootDir + '/A.vue', { config: { rootDir, cwd: rootDir }, configString: '', instrument: false }];`;
  const evaluate = (project, script) => project.succeed(['-p', PRELUDE + script]);

  test("has this package's version in its cache key", () => {
    withProject('2.7.16', (project) => {
      const key = (setup) => evaluate(project, `${setup}; require('vtc-native/jest').getCacheKey(...args())`).stdout;
      const current = key('');
      expect(key('')).toBe(current);
      expect(key("require('vtc-native/package.json').version = '0.0.1'")).not.toBe(current);
    });
  });

  test('has another cache key for another build of the same version', () => {
    withProject('2.7.16', (project) => {
      const copy = project.uninstall('vtc-native');
      for (const name of ['lib', 'jest.js', 'package.json'])
        fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
      const key = () => evaluate(project, "require('vtc-native/jest').getCacheKey(...args())").stdout;
      const before = key();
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

  test.each(['before', 'after'])('shares nothing with a stock vue2-jest loaded %s it', (when) => {
    withProject('2.7.16', (project) => {
      const steps = ["require('vtc-native/jest').process(...args())", "require('@vue/vue2-jest').process(...args())"];
      const { calls } = evaluate(project, (when === 'before' ? steps.reverse() : steps).join(';'));
      expect(calls.filter(({ call }) => call === 'compileTemplate')).toHaveLength(1);
    });
  });

  test('names a missing @vue/vue2-jest, and does not take the one beside itself', () => {
    withProject('2.7.16', (project) => {
      project.uninstall('@vue/vue2-jest');
      const { stderr } = project.node(['-e', `${PRELUDE} require('vtc-native/jest').process(...args())`]);
      expect(stderr).toContain('vtc-native/jest needs @vue/vue2-jest');
    });
  });
});
