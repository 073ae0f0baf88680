'use strict';

// The transformer under each generation of Jest, on the app in jest-app/fixtures.

const fs = require('fs');
const path = require('path');
const { loadedUpstream } = require('../integration/support/project');
const { useJestApp } = require('./jest-app/app');
const { useApp } = require('./support/app');
const { expectRepaired, writeRepairs } = require('./support/repairs');
const { toolchain } = require('./support/toolchains');

const OURS = 'vtc-native/jest';
const COVERAGE = ['--coverage', '--coverageReporters=lcovonly', '--collectCoverageFrom=src/Counter.vue'];

/** Runs specs that have to pass, and takes away the snapshots that they wrote. */
function run(app, transformer, args = [], options = {}) {
  const command = [app.path('node_modules/jest/bin/jest.js'), '-i', '--ci=false', '--cacheDirectory=cache', ...args];
  const result = app.succeed(command, { ...options, env: { TRANSFORMER: transformer } });
  const file = app.path('specs/__snapshots__/app.spec.js.snap');
  // The first line names a version of Jest.
  const snapshots = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').replace(/.*/, '') : undefined;
  fs.rmSync(file, { force: true });
  return { ...result, snapshots };
}

/** The report on Counter.vue, with the text of the lines that it names. */
function coverageOf(app) {
  const [report, component] = ['coverage/lcov.info', 'src/Counter.vue'].map((it) =>
    fs.readFileSync(app.path(it), 'utf8'),
  );
  const textOf = (pattern) => [...report.matchAll(pattern)].map(([, line]) => component.split('\n')[line - 1]?.trim());
  return { report, covered: textOf(/^DA:(\d+),[1-9]/gm), missed: textOf(/^DA:(\d+),0/gm) };
}

function expectCoverageOfOwnLines(app) {
  const { report, covered, missed } = coverageOf(app);
  expect(missed).toEqual(['<button @click="reset()">Reset</button>', 'this.count = START;']);
  expect(covered).toEqual(expect.arrayContaining(['<button @click="add(1)">More</button>', 'this.count += step;']));
  // The component has no branch. Babel's helpers do.
  expect(report).toMatch(/^BRF:0$/m);
}

const APPS = { 24: useJestApp('jest-24'), 27: useJestApp('jest-27'), 29: useJestApp('jest-29') };
const stockSnapshots = {};
const stockOn = (version) =>
  (stockSnapshots[version] ??= run(APPS[version].app, version < 27 ? 'vue-jest' : '@vue/vue2-jest', ['app.spec']))
    .snapshots;

test.each([24, 27, 29])("Jest %i gives stock's snapshots, and names the component's lines", (version) => {
  const { app } = APPS[version];
  expect(parseInt(app.versionOf('jest'), 10)).toBe(version);
  expect(stockOn(version)).toContain('app-title');
  const ours = run(app, OURS, COVERAGE);
  expect(ours.stderr).toMatch(/Suites: 2 passed/);
  expect(ours.snapshots).toBe(stockOn(version));
  expectCoverageOfOwnLines(app);
});

test('each component that Vue 2.7 compiles wrongly runs, and a warm cache sees an edit of a type', () => {
  const { app } = APPS[29];
  writeRepairs(app);
  app.write(
    'repairs/typescript.js',
    "exports.process = (code) => ({ code: require('typescript').transpile(code, { module: 'commonjs' }) });",
  );
  app.write(
    'repairs/run.spec.js',
    `test('mounts', async () => {
      const { seen } = require('../src/repairs');
      await require('vue').nextTick();
      require('fs').writeFileSync('seen.json', JSON.stringify(seen.map((look) => look())));
    });`,
  );
  const transform = { '\\.vue$': OURS, '\\.js$': 'babel-jest', '\\.ts$': '<rootDir>/repairs/typescript.js' };
  const config = JSON.stringify({ roots: ['repairs'], testEnvironment: 'jsdom', transform });
  function look() {
    run(app, OURS, ['--config', config]);
    return JSON.parse(fs.readFileSync(app.path('seen.json'), 'utf8'));
  }

  expectRepaired(look());
  app.write('src/imported-props-type/types.ts', 'export interface Props { label: string; edited?: boolean }');
  expect(look()).toContainEqual(expect.objectContaining({ props: ['label', 'edited'] }));
});

describe('Jest 30, TypeScript 7 and Sass 2', () => {
  const on = useJestApp('jest-30');

  test('install with their peers, and without vue-jest', () => {
    const { packages } = require(path.join(toolchain('jest-30'), 'package-lock.json'));
    const majors = ['jest', 'typescript', 'sass'].map((name) => parseInt(packages[`node_modules/${name}`].version, 10));
    expect(majors).toEqual([30, 7, 2]);
    expect(Object.keys(packages).filter((name) => /vue2?-jest|component-compiler-utils/.test(name))).toEqual([]);
  });

  test("give the snapshots of Jest 29's stock transformer, and V8's coverage names the component's lines", () => {
    const ours = run(on.app, OURS, [...COVERAGE, '--coverageProvider=v8']);
    expect(ours.stderr).toMatch(/Suites: 2 passed/);
    expect(ours.snapshots).toBe(stockOn(29));
    expect(coverageOf(on.app).missed).toEqual(['this.count = START;', '},']);
  });

  test('run components as ES modules', () => {
    const ours = run(on.app, OURS, ['--config=esm/jest.config.js'], { nodeOptions: '--experimental-vm-modules' });
    expect(ours.stderr).toMatch(/Tests: +6 passed/);
    expect(loadedUpstream(ours)).toBe(false);
  });
});

describe('the recipes', () => {
  const VUE_CLI = { preset: '@vue/cli-plugin-unit-jest', transform: { '^.+\\.vue$': OURS } };
  const NUXT = {
    moduleNameMapper: { '^@/(.*)$': '<rootDir>/$1', '^~/(.*)$': '<rootDir>/$1', '^vue$': 'vue/dist/vue.common.js' },
    moduleFileExtensions: ['js', 'vue', 'json'],
    transform: { '^.+\\.js$': 'babel-jest', '.*\\.(vue)$': OURS },
    collectCoverage: true,
    collectCoverageFrom: ['<rootDir>/src/{App,Card}.vue'],
    testEnvironment: 'jsdom',
  };
  const FOR_VUE_CLI = { presets: ['@vue/cli-plugin-babel/preset'] };
  const FOR_TESTS = { env: { test: { presets: [['@babel/preset-env', { targets: { node: 'current' } }]] } } };
  // What `vue-cli-service test:unit` sets.
  const env = { VUE_CLI_BABEL_TRANSPILE_MODULES: 'true', VUE_CLI_BABEL_TARGET_NODE: 'true', DEBUG: 'vtc-native' };

  describe.each([
    ['Vue CLI 4', 'vue-cli-4', VUE_CLI, FOR_VUE_CLI],
    ['Vue CLI 5', 'jest-27', VUE_CLI, FOR_TESTS],
    ['Nuxt 2', 'jest-27', NUXT, FOR_TESTS],
  ])('for %s', (_, name, config, babelConfig) => {
    const on = useApp(name);

    test('run the app', () => {
      const { app } = on;
      app.write('.babelrc', JSON.stringify(babelConfig));
      const whole = { ...config, testMatch: ['<rootDir>/specs/app.spec.js'], cacheDirectory: app.newFolder() };
      app.write('jest.config.js', `module.exports = ${JSON.stringify(whole)};`);
      const { stderr } = app.succeed([app.path('node_modules/jest/bin/jest.js'), '-i'], { env });
      expect(stderr).toMatch(/Tests: +1 passed/);
      expect(stderr).toContain(`App.vue for Vue ${app.versionOf('vue')}`);
    });
  });
});
