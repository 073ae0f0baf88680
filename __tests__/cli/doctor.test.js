'use strict';

// `__tests__/tools/doctor.tools.js` applies the edits under real package managers.

const fs = require('fs');
const { globSync } = require('tinyglobby');
const { Folder } = require('./support/folder');
const { version } = require('../../package.json');

const [COMPILER, UTILS] = ['vue-template-compiler', '@vue/component-compiler-utils'];

/** Objects become JSON. */
const create = (files) =>
  new Folder(
    Object.fromEntries(
      Object.entries(files).map(([name, it]) => [name, typeof it === 'string' ? it : JSON.stringify(it)]),
    ),
  );

/** The files of a flat node_modules, from `{ name: version or manifest }`. */
const installed = (packages, folder = '.') =>
  Object.fromEntries(
    Object.entries(packages).map(([name, it]) => [
      `${folder}/node_modules/${name}/package.json`,
      { name, ...(typeof it === 'string' ? { version: it } : it) },
    ]),
  );

const run = (folder, args = [], agent = 'npm/10.9.0') =>
  folder.cli(['doctor', ...args], { env: { npm_config_user_agent: agent } });

function examine(files, args = [], agent) {
  const { status, stdout, stderr } = run(create(files), ['--json', ...args], agent);
  expect(stderr).toBe('');
  const report = JSON.parse(stdout);
  const codes = report.findings.map(({ code }) => code);
  const edits = report.findings.flatMap((it) => it.edits).map(({ file, keys, value }) => [file, ...keys, value]);
  return { status, codes, edits, ...report };
}

const REAL = {
  'ours.tgz': '',
  ...installed({ vue: '2.7.16', [COMPILER]: '2.7.16', 'vtc-native': '2.8.0' }),
};
const NEEDS = { vue: '2', [COMPILER]: '2', 'vtc-native': 'file:ours.tgz' };

test('prints where a project stands, and each edit', () => {
  const packages = {
    'node_modules/vue': { version: '2.6.14' },
    'node_modules/vtc-native': { version: '2.8.0' },
    'node_modules/jest': { version: '23.6.0' },
    'node_modules/vite': { version: '8.0.0' },
    'node_modules/vue-tsc': { version: '1.8.27', dependencies: { core: '1' } },
    'node_modules/core': { version: '1.0.0', dependencies: { [COMPILER]: '^2.7.14', postcss: '7' } },
    [`node_modules/core/node_modules/${COMPILER}`]: { version: '2.7.16' },
    'node_modules/postcss': { version: '7.0.39' },
  };
  const devDependencies = { vue: '2', jest: '23', vite: '8', 'vue-tsc': '1', 'vtc-native': '^2.8.0' };
  // As an editor on Windows may save it.
  const manifest = `\ufeff${JSON.stringify({ devDependencies, resolutions: { [COMPILER]: 'a' } }, null, '\t')}\r\n`;
  const folder = create({ 'package.json': manifest, 'package-lock.json': { packages } });
  expect(run(folder)).toEqual({
    status: 1,
    stderr: '',
    stdout: `vtc-native ${version}, on ${BACKEND === 'wasm' ? 'WebAssembly' : 'the addon'}
Project: ${folder.directory}
Package manager: npm 10.9.0, with package-lock.json

The root: Vue 2.6.14
  vite 8.0.0
    Import { vue } from 'vtc-native/vite', put vue() in plugins, and remove any other Vue plugin.
    See docs/vite.md in the vtc-native package.
  jest 23.6.0 is not supported
    vtc-native needs jest 24 to 30.

To do: The real vue-template-compiler is in the project.
  vue-template-compiler 2.7.16 is locked, for core 1.0.0, through vue-tsc 1.8.27
  In package.json, set this, and keep the other entries:
    "devDependencies": { "vue-template-compiler": "npm:vtc-native@2.8.0" }
  In package.json, set this, and keep the other entries:
    "overrides": { "vue-template-compiler": "$vue-template-compiler" }
  In package-lock.json, delete the entry "packages" > "node_modules/core/node_modules/vue-template-compiler".

Note: Other packages bring postcss 7. No edit of ours helps: upgrade or remove them.
  postcss 7.0.39 is locked, for core 1.0.0, through vue-tsc 1.8.27

To do: npm 10.9.0 ignores the override of vue-template-compiler under "resolutions" in package.json.
  In package.json, delete the entry "resolutions" > "vue-template-compiler".

Run "vtc-native verify" first. Afterwards, Vue 2.6 has no compiler to compare with.

After the edits, run this in the project's root:
  npm install --package-lock-only
  npm ci

2 things to do. The tools' recipes are not counted, as doctor does not read their configuration.
`,
  });
});

describe('under pnpm', () => {
  const [SETTINGS, MANIFEST] = [
    ['pnpm-workspace.yaml', 'overrides', COMPILER],
    ['package.json', 'pnpm', 'overrides', COMPILER],
  ];
  const set = (place) => [...place, 'file:ours.tgz'];
  const resolutions = { [COMPILER]: 'file:ours.tgz' };

  test.each([
    ['9.15.9', {}, '', [set(MANIFEST)]],
    ['10.5.0', {}, `overrides: { ${COMPILER}: a }`, [set(MANIFEST), [...SETTINGS, undefined]]],
    ['10.34.0', {}, 'overrides: { other: 1 }', [set(SETTINGS)]],
    ['10.34.0', { resolutions: { other: '1' } }, 'overrides: { other: 1 }', [set(MANIFEST)]],
    ['11.0.0', { resolutions }, '', [set(SETTINGS), ['package.json', 'resolutions', COMPILER, undefined]]],
    [
      '12.0.0',
      {},
      `overrides: { a>${COMPILER}: 2.7.16 }`,
      [['pnpm-workspace.yaml', 'overrides', `a>${COMPILER}`, undefined], set(SETTINGS)],
    ],
  ])('%s with %j and %j, the override goes where it is read', (pnpm, manifest, settings, expected) => {
    const files = { 'package.json': { devDependencies: NEEDS, ...manifest }, 'pnpm-workspace.yaml': settings };
    const state = { 'node_modules/.modules.yaml': `packageManager: pnpm@${pnpm}` };
    expect(examine({ ...REAL, ...files, ...state }).edits).toEqual(expected);
  });
});

test.each([
  ['^2.8.0', 'npm:vtc-native@2.8.0'],
  ['catalog:', 'npm:vtc-native@2.8.0'],
  ['file:../../ours.tgz', 'file:ours.tgz'],
  ['..\\..\\ours.tgz', 'file:ours.tgz'],
  ['git+https://example.com/a.git#v1', 'git+https://example.com/a.git#v1'],
])('if a workspace has vtc-native as %s, the alias is %s', (spec, alias) => {
  const { edits } = examine({
    ...REAL,
    'package.json': { packageManager: 'yarn@4.1.0+sha224.0', workspaces: { packages: ['apps/*'] } },
    'apps/a/package.json': { devDependencies: { ...NEEDS, 'vtc-native': spec } },
  });
  expect(edits).toEqual([['package.json', 'resolutions', COMPILER, alias]]);
});

test('from inside a workspace, it names the Vue and the tools of each', () => {
  const { workspaces, status } = examine(
    {
      'package.json': { workspaces: ['./apps/**', '!apps/left-out'] },
      'apps/left-out/package.json': {},
      'apps/new/package.json': { dependencies: { vue: '3', vite: '8' } },
      'apps/old (1)/package.json': { dependencies: { nuxt: '2', webpack: '4', parcel: '2' } },
      'apps/old (1)/src/App.vue': '',
      ...installed({ vue: '2.6.14', nuxt: { version: '2.15.8', dependencies: { vue: '2' } }, vite: '8.0.0' }),
      ...installed({ vue: '3.5.0' }, 'apps/new'),
    },
    ['apps/old (1)/src'],
  );
  const summary = ({ folder, vue, tools }) => [folder, vue, ...tools.map((it) => [it.name, it.isSupported])];
  expect([status, ...workspaces.map(summary)]).toEqual([
    0,
    ['.', undefined],
    ['apps/new', '3.5.0', ['vite', false]],
    ['apps/old (1)', '2.6.14', ['nuxt', true], ['parcel', false]],
  ]);
});

const OLD_LOCKFILES = {
  'package-lock.json': {
    lockfileVersion: 1,
    dependencies: {
      loader: { version: '1.0.0', requires: { [UTILS]: '^3' }, dependencies: { [UTILS]: { version: '3.3.0' } } },
    },
  },
  'pnpm-lock.yaml': `lockfileVersion: 5.4
dependencies:
  loader: 1.0.0_peer@1.0.0
packages:
  /loader/1.0.0_peer@1.0.0:
    dependencies:
      '${UTILS}': 3.3.0
  /${UTILS}/3.3.0:
    dev: false`,
  'yarn.lock': `# yarn lockfile v1\r\n\r\n"${UTILS}@^3", "${UTILS}@^3.1":\r\n  version "3.3.0"\r\n\r\nloader@1:\r\n  version "1.0.0"\r\n  dependencies:\r\n    "${UTILS}" "^3.1"\r\n`,
};

test.each(Object.keys(OLD_LOCKFILES))('reads an old %s, with nothing installed', (name) => {
  const { findings } = examine({ 'package.json': { dependencies: { loader: '1' } }, [name]: OLD_LOCKFILES[name] });
  expect(findings.flatMap(({ copies }) => copies)).toEqual([
    { name: UTILS, version: '3.3.0', isLocked: true, isInstalled: false, dependents: ['loader 1.0.0'], through: [] },
  ]);
});

const OLDER = { name: 'vtc-native', version: '2.8.0' };
const ALIASED = {
  ...installed({ 'vtc-native': '2.9.0', [COMPILER]: OLDER }),
  'package-lock.json': { packages: { [`node_modules/${COMPILER}`]: OLDER } },
};

test.each([
  ['an alias of another version', ALIASED, ['alias-version'], 1],
  ['a Vue that is too old', installed({ vue: '2.5.22' }), ['old-vue', 'real-package'], 1],
  ['a fork', installed({ [COMPILER]: { name: 'patched', version: '2.7.16' } }), [], 0],
  ['a copy that nothing needs', { 'package.json': {} }, ['left-over'], 1],
  [
    'a second lockfile',
    { 'package.json': {}, 'yarn.lock': '', 'package-lock.json': {} },
    ['unread-lockfile', 'left-over'],
    1,
  ],
  [
    'an old npm',
    { 'package.json': { devDependencies: NEEDS, packageManager: 'npm@6.14.18' } },
    ['old-npm', 'real-package'],
    1,
  ],
  ['no tarball', { 'package.json': { devDependencies: { [COMPILER]: '2' } } }, ['no-tarball', 'real-package'], 1],
])('with %s, it finds what it should', (_, files, codes, status) => {
  expect(examine({ ...REAL, 'package.json': { devDependencies: NEEDS }, ...files })).toMatchObject({ codes, status });
});

test('under pnpm 12, an old alias keeps its path and gets the new tarball', () => {
  const folder = create({
    ...REAL,
    ...ALIASED,
    'package.json': { devDependencies: NEEDS, packageManager: 'pnpm@12.0.0' },
    'pnpm-workspace.yaml': `overrides: { ${COMPILER}: 'file:old.tgz' }`,
  });
  expect(run(folder).stdout).toContain('Copy ours.tgz to old.tgz');
});

test('a project with nothing installed or locked is not called clean', () => {
  expect(examine({ 'package.json': { devDependencies: NEEDS } })).toMatchObject({
    codes: ['not-installed'],
    status: 1,
  });
});

test.each(['pnpm@9.0.0', 'yarn@4.0.0'])(
  "under %s, it runs none of the project's code and changes nothing",
  (packageManager) => {
    const trap = "require('fs').writeFileSync('ran', '')";
    const scripts = ['.pnpmfile.cjs', '.pnp.cjs', 'yarn.cjs', 'vite.config.js', 'node_modules/vue/index.js'];
    const folder = create({
      ...REAL,
      ...Object.fromEntries(scripts.map((name) => [name, trap])),
      '.yarnrc.yml': 'yarnPath: yarn.cjs',
      'package.json': { packageManager, devDependencies: { ...NEEDS, vite: '8' } },
    });
    const state = () =>
      globSync('**', { cwd: folder.directory, dot: true }).map((file) => [
        file,
        fs.statSync(folder.path(file)).mtimeMs,
      ]);
    const before = state();
    // With no PATH, it could not start a package manager either.
    expect(folder.cli(['doctor'], { env: { PATH: '' } })).toMatchObject({ status: 1, stderr: '' });
    expect(state().sort()).toEqual(before.sort());
  },
);

test.each([
  [{}, [], 'Found no package.json'],
  [{ 'package.json': {} }, ['missing'], 'There is no folder missing.'],
  [{ 'package.json': {} }, ['.', '.'], 'at most one folder'],
  [{ 'package.json': {} }, ['--ssr'], 'doctor has no option --ssr.'],
  [{ 'package.json': '{ a' }, [], /Cannot read .*package\.json/],
  [{ 'package.json': {}, 'pnpm-lock.yaml': 'a: [' }, [], /Cannot read .*pnpm-lock\.yaml/],
])('with %j and %j, it exits with 2', (files, args, message) => {
  expect(run(create(files), args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
