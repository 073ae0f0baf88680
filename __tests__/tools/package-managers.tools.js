'use strict';

// The recipes of docs/migration.md for taking vue-template-compiler and @vue/component-compiler-utils out of the tree.

const { execSync } = require('child_process');
const fs = require('fs');
const path = require('path');
const { Folder, ROOT } = require('../cli/support/folder');
const { toolchain } = require('./support/toolchains');

/** @vue/test-utils has the compiler as a peer, and @vuese/parser as a dependency of its own. */
const USERS = { '@vue/test-utils': '1.3.6', '@vuese/parser': '2.10.3' };
const DEPENDENCIES = { vue: '2.6.14', ...USERS };
const TARBALL = 'file:vtc-native.tgz';
const ALIAS = { 'vue-template-compiler': TARBALL };

/** Prints the package that each of them gets, and what it compiles. */
const PROBE = `
  const { createRequire } = require('module');
  console.log(JSON.stringify(${JSON.stringify(Object.keys(USERS))}.map((user) => {
    const requireAsUser = createRequire(require.resolve(user));
    const { render } = requireAsUser('vue-template-compiler').compile('<p>{{ a }}</p>');
    return [requireAsUser('vue-template-compiler/package.json').name, render];
  })));`;
const { render } = require('vue-template-compiler').compile('<p>{{ a }}</p>');

let tarball, env;
beforeAll(() => {
  const folder = new Folder();
  folder.succeed('npm', ['pack', '--ignore-scripts', '--pack-destination', folder.directory], { cwd: ROOT });
  tarball = folder.path(fs.readdirSync(folder.directory)[0]);
  // Yarn does not read npm's settings.
  const registry = execSync('npm config get registry', { encoding: 'utf8' }).trim();
  env = { npm_config_local_prefix: undefined, npm_config_prefix: undefined, CI: undefined, registry };
});

function createProject(manifests) {
  const project = new Folder();
  for (const [file, manifest] of Object.entries(manifests)) project.write(file, JSON.stringify(manifest));
  fs.copyFileSync(tarball, project.path('vtc-native.tgz'));
  return project;
}

function expectReplaced(project, output, lockfile) {
  expect(JSON.parse(output)).toEqual(Object.keys(USERS).map(() => ['vtc-native', render]));
  // Only upstream's package depends on this one.
  expect(fs.readFileSync(project.path(lockfile), 'utf8')).not.toContain('de-indent');
}

const manager = (script) => path.join(toolchain('package-managers'), 'node_modules', script);

const MANAGERS = {
  pnpm: { script: 'pnpm/bin/pnpm.cjs', lockfile: 'pnpm-lock.yaml', node: ['exec', 'node'] },
  'Yarn 1': { script: 'yarn/bin/yarn.js', lockfile: 'yarn.lock', node: ['--silent', 'node'] },
  'Yarn 4': { script: 'yarn-4/bin/yarn.js', lockfile: 'yarn.lock', node: ['node'] },
};

/** Installs a project. Gives its lockfile's name, and a function that runs Node in it as that manager would. */
function install(name, project) {
  if (name === 'npm') {
    project.succeed('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund'], { env });
    return { lockfile: 'package-lock.json', node: (args) => project.succeed(process.execPath, args) };
  }
  const { script, lockfile, node } = MANAGERS[name];
  const yarn =
    name === 'Yarn 4'
      ? {
          YARN_NPM_REGISTRY_SERVER: env.registry,
          YARN_ENABLE_TELEMETRY: '0',
          YARN_GLOBAL_FOLDER: project.path('.global'),
        }
      : {
          YARN_REGISTRY: env.registry,
          YARN_CACHE_FOLDER: project.path('.global'),
          YARN_DISABLE_SELF_UPDATE_CHECK: 'true',
        };
  const run = (args) => project.succeed(process.execPath, [manager(script), ...args], { env: { ...env, ...yarn } });
  run(['install']);
  return { lockfile, run, node: (args) => run([...node, ...args]) };
}

test.each(Object.keys(MANAGERS))('%s follows `resolutions`', (name) => {
  const project = createProject({
    'package.json': { name: 'app', private: true, devDependencies: { ...DEPENDENCIES, ...ALIAS }, resolutions: ALIAS },
  });
  project.write('probe.js', PROBE);
  const { lockfile, node } = install(name, project);
  expectReplaced(project, node(['probe.js']), lockfile);
});

test("under Yarn Plug'n'Play, a script can preload vtc-native/register after Yarn's own resolver", () => {
  const devDependencies = { vue: '2.7.16', 'vue-loader': '15.11.1', webpack: '5.89.0', 'vtc-native': TARBALL };
  const scripts = { build: 'NODE_OPTIONS="$NODE_OPTIONS --require vtc-native/register" node build.js' };
  const project = createProject({ 'package.json': { name: 'app', private: true, devDependencies, scripts } });
  project.write('App.vue', '<template><p :title="a;" /></template>');
  project.write(
    'build.js',
    `const plugins = [new (require('vue-loader').VueLoaderPlugin)()];
    const rules = [{ test: /\\.vue$/, loader: 'vue-loader' }];
    require('webpack')({ mode: 'none', entry: './App.vue', module: { rules }, plugins }, (_, stats) =>
      console.log(stats.toString('errors-only')));`,
  );
  const { run } = install('Yarn 4', project);
  // Only the adapter names the file's line and column.
  expect(run(['build'])).toContain('App.vue:1:14: invalid expression');
});

const APP = { name: 'app', version: '1.0.0', dependencies: DEPENDENCIES };
const overrides = { 'vue-template-compiler': '$vue-template-compiler' };

test.each([
  ['a plain project', '.', { 'package.json': { ...APP, devDependencies: ALIAS, overrides } }],
  ['a workspace', 'app', { 'package.json': { workspaces: ['app'], devDependencies: ALIAS }, 'app/package.json': APP }],
])('npm replaces the package in %s', (_, folder, manifests) => {
  const project = createProject(manifests);
  project.write(`${folder}/probe.js`, PROBE);
  const { lockfile, node } = install('npm', project);
  expectReplaced(project, node([`${folder}/probe.js`]), lockfile);
});

describe('without @vue/component-compiler-utils', () => {
  const UTILS = '@vue/component-compiler-utils';
  const TOOLS = {
    '@babel/core': '7',
    '@vue/vue2-jest': '29.2.6',
    'babel-jest': '29',
    'css-loader': '6',
    'vtc-native': TARBALL,
    'vue-loader': '15.11.1',
    webpack: '5',
  };

  function manifestOf(vue, replacement) {
    const devDependencies = { ...TOOLS, vue, 'vue-template-compiler': vue, ...(replacement && { [UTILS]: TARBALL }) };
    return { name: 'app', private: true, devDependencies, ...replacement };
  }

  function createApp(vue) {
    const project = createProject({ 'package.json': manifestOf(vue) });
    fs.cpSync(path.join(__dirname, 'recipe'), project.directory, { recursive: true });
    return project;
  }

  /** Only the real package depends on the first of these. */
  const LEFTOVERS = /merge-source-map|postcss(@(npm:)?\^?|-)7\./;

  /** The app with Vue's packages and no adapter, and what it builds. */
  const stock = {};
  function stockApp(vue) {
    if (stock[vue]) return stock[vue];
    const project = createApp(vue);
    const { lockfile, node } = install('npm', project);
    expect(fs.readFileSync(project.path(lockfile), 'utf8')).toMatch(LEFTOVERS);
    return (stock[vue] = { project, expected: JSON.parse(node(['build.js'])) });
  }

  test.each([
    ['npm', '2.7.16'],
    ['npm', '2.6.14'],
    ['pnpm', '2.6.14'],
    ['Yarn 1', '2.6.14'],
    ['Yarn 4', '2.7.16'],
  ])('%s, on Vue %s', (name, vue) => {
    const replacement =
      name === 'npm' ? { overrides: { [UTILS]: `$${UTILS}` } } : { resolutions: { [UTILS]: TARBALL } };
    const { expected } = stockApp(vue);
    // npm gets the harder case, a tree and a lockfile that already have the package.
    const project = name === 'npm' ? stockApp(vue).project : createApp(vue);
    project.write('package.json', JSON.stringify(manifestOf(vue, replacement)));
    const { lockfile, node } = install(name, project);
    expect(fs.readFileSync(project.path(lockfile), 'utf8')).not.toMatch(LEFTOVERS);
    expect(expected).toEqual({
      webpack: expect.stringMatching(/\.note\[data-v-\w+\]/),
      jest: expect.stringContaining('"red"'),
    });
    for (const args of [[], ['--adapters']]) expect(JSON.parse(node(['build.js', ...args]))).toEqual(expected);
  });
});
