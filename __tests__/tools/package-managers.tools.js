'use strict';

// The real tarball in place of the real packages. `doctor.tools.js` has the harder trees, of made-up packages.

const { execSync } = require('child_process');
const fs = require('fs');
const path = require('path');
const { Folder } = require('../cli/support/folder');
const { packTarball } = require('../package/support/install');
const { Managed } = require('./doctor/managers');

let tarball, registry;
beforeAll(() => {
  tarball = packTarball();
  // Yarn does not read npm's settings.
  registry = execSync('npm config get registry', { encoding: 'utf8' }).trim();
});

async function install(manager, dependencies, rest) {
  const devDependencies = { ...dependencies, 'vtc-native': 'file:vtc-native.tgz' };
  const folder = new Folder({
    'package.json': JSON.stringify({ name: 'app', private: true, devDependencies, ...rest }),
  });
  fs.copyFileSync(tarball, folder.path('vtc-native.tgz'));
  const project = new Managed(manager, folder, registry);
  await project.run(['install']);
  return project;
}

async function followDoctor(project) {
  await project.follow(await project.doctor());
  expect(await project.doctor()).toMatchObject({ status: 0, findings: [] });
}

test("under Yarn Plug'n'Play, a script can preload vtc-native/register after Yarn's own resolver", async () => {
  const scripts = { build: 'NODE_OPTIONS="$NODE_OPTIONS --require vtc-native/register" node build.js' };
  const project = await install('yarn-4', { vue: '2.7.16', 'vue-loader': '15.11.1', webpack: '5.89.0' }, { scripts });
  project.folder.write('App.vue', '<template><p :title="a;" /></template>');
  project.folder.write(
    'build.js',
    `const plugins = [new (require('vue-loader').VueLoaderPlugin)()];
    const rules = [{ test: /\\.vue$/, loader: 'vue-loader' }];
    require('webpack')({ mode: 'none', entry: './App.vue', module: { rules }, plugins }, (_, stats) =>
      console.log(stats.toString('errors-only')));`,
  );
  // Only the adapter names the file's line and column.
  expect(await project.run(['build'])).toContain('App.vue:1:14: invalid expression');
});

test("doctor repairs npm's lockfile when an override has left vue-tsc its nested copy", async () => {
  const COMPILER = 'vue-template-compiler';
  const project = await install('npm-10', {
    vue: '2.6.14',
    [COMPILER]: '2.6.14',
    'vue-tsc': '1.8.27',
    typescript: '5.3.3',
  });
  project.edit({ file: 'package.json', keys: ['devDependencies', COMPILER], value: 'file:vtc-native.tgz' });
  project.edit({ file: 'package.json', keys: ['overrides', COMPILER], value: `$${COMPILER}` });
  await project.run(['install']);
  expect(project.read(project.lockfile)).toContain('de-indent');
  await followDoctor(project);
  // Only Vue's own package depends on this one.
  expect(project.read(project.lockfile)).not.toContain('de-indent');
  const script = `require(require.resolve('${COMPILER}/build', { paths: [require.resolve('@vue/language-core')] })).compile('<p/>').render`;
  expect(await project.node(['--print', script])).toBe("with(this){return _c('p')}\n");
});

const TOOLS = {
  '@babel/core': '7',
  '@vue/vue2-jest': '29.2.6',
  'babel-jest': '29',
  'css-loader': '6',
  'vue-loader': '15.11.1',
  webpack: '5',
};

/** Only the real packages depend on the first two of these. */
const LEFTOVERS = /de-indent|merge-source-map|postcss(@(npm:)?\^?|-)7\./;

test.each([
  ['npm-10', '2.7.16'],
  ['pnpm-12', '2.6.14'],
  ['yarn-1', '2.6.14'],
  ['yarn-4', '2.7.16'],
])('under %s, an app on Vue %s builds the same after doctor as before', async (manager, vue) => {
  const project = await install(manager, { ...TOOLS, vue, 'vue-template-compiler': vue });
  fs.cpSync(path.join(__dirname, 'recipe'), project.folder.directory, { recursive: true });
  const build = async (...args) => JSON.parse(await project.node(['build.js', ...args]));
  const expected = await build();
  expect(expected).toEqual({
    webpack: expect.stringMatching(/\.note\[data-v-\w+\]/),
    jest: expect.stringContaining('"red"'),
  });
  expect(project.read(project.lockfile)).toMatch(LEFTOVERS);

  await followDoctor(project);
  expect(project.read(project.lockfile)).not.toMatch(LEFTOVERS);
  expect([await build(), await build('--adapters')]).toEqual([expected, expected]);
});
