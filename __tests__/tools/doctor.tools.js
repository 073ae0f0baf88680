'use strict';

// What `doctor` prints, applied under real package managers. EVERY_PACKAGE_MANAGER=1 adds the versions in between.

const fs = require('fs');
const { globSync } = require('tinyglobby');
const yaml = require('yaml');
const { Folder } = require('../cli/support/folder');
const { MANAGERS, Managed } = require('./doctor/managers');
const { startRegistry, tarballOf } = require('./doctor/registry');

const [COMPILER, UTILS] = ['vue-template-compiler', '@vue/component-compiler-utils'];
const OURS = { name: 'vtc-native', version: '2.8.0' };
const release = (name, version, dependencies, rest) => ({ name, version, dependencies, ...rest });

const PACKAGES = [
  release('vue', '2.6.14'),
  release('postcss', '7.0.39'),
  release('postcss', '8.0.0'),
  release('bystander', '1.0.0', { postcss: '^8.0.0' }),
  release('de-indent', '1.0.2'),
  release(COMPILER, '2.6.14', { 'de-indent': '^1.0.2' }),
  release(COMPILER, '2.7.16', { 'de-indent': '^1.0.2' }),
  release(UTILS, '2.6.0', { postcss: '^7.0.14' }),
  release(UTILS, '3.3.0', { postcss: '^7.0.36' }),
  release('by-range', '1.0.0', { [COMPILER]: '^2.7.14' }),
  release('by-version', '1.0.0', { [COMPILER]: '2.7.16', [UTILS]: '2.6.0' }),
  release('as-peer', '1.0.0', {}, { peerDependencies: { [COMPILER]: '^2.x' } }),
  release('checker', '1.0.0', { 'by-range': '^1.0.0', bystander: '^1.0.0' }),
  release('loader', '1.0.0', { [UTILS]: '^3.1.0' }),
  OURS,
];
/** Published after the lockfile was made, so that resolving anything anew would show. */
const LATER = [release('bystander', '1.1.0'), release('postcss', '8.1.0'), release('by-range', '1.1.0')];

const USERS = Object.fromEntries(['as-peer', 'by-version', 'checker', 'loader'].map((name) => [name, '^1.0.0']));
const APP = { name: 'app', version: '1.0.0', dependencies: { vue: '2.6.14', ...USERS, [COMPILER]: '2.6.14' } };

const plain = (spec) => ({ 'package.json': { ...APP, private: true, devDependencies: { 'vtc-native': spec } } });
const monorepo = (spec) => ({
  'package.json': { name: 'root', private: true, workspaces: ['apps/*'], devDependencies: { 'vtc-native': spec } },
  'apps/app/package.json': APP,
  'apps/other/package.json': { name: 'other', version: '1.0.0', devDependencies: { [COMPILER]: '2.7.16' } },
});

/** A library that has the compiler as a peer needs another override under npm. */
const withPeer = (manifests) => ({
  ...manifests,
  'apps/other/package.json': { ...manifests['apps/other/package.json'], peerDependencies: { [COMPILER]: '^2.6.0' } },
});

const CASES = [
  ['a project with a tarball', plain('file:ours.tgz')],
  ['workspaces with a tarball', monorepo('file:ours.tgz')],
  ...(process.env.EVERY_PACKAGE_MANAGER
    ? [
        ['a project with a release', plain('^2.8.0')],
        ['workspaces with a release', monorepo('^2.8.0')],
        ['workspaces with a tarball and a peer', withPeer(monorepo('file:ours.tgz'))],
      ]
    : []),
];

/** Each `name@version` in a lockfile, read without doctor's help. */
function lockedIn(project) {
  const source = project.read(project.lockfile);
  let locked;
  if (project.name.startsWith('npm')) {
    const entries = Object.entries(JSON.parse(source).packages).filter(([key, it]) => /node_m/.test(key) && !it.link);
    locked = entries.map(([key, { name = key.split('node_modules/').pop(), version }]) => `${name}@${version}`);
  } else if (project.name.startsWith('pnpm')) {
    locked = Object.keys(yaml.parseAllDocuments(source).pop().toJS().packages);
  } else {
    const entries = source.matchAll(/^"?(@?[^@\s]+)@(?!workspace).*\n(?: {2}name .*\n)? {2}version:? "?([\d.]+)/gm);
    locked = [...entries].map(([, name, version]) => `${name}@${version}`);
  }
  return [...new Set(locked)].filter((it) => !/^vtc-native@|@2\.8\.0$|@file:/.test(it)).sort();
}

const KEPT = ['as-peer', 'by-range', 'by-version', 'bystander', 'checker', 'loader'].map((name) => `${name}@1.0.0`);
const EXPECTED = [...KEPT, 'postcss@8.0.0', 'vue@2.6.14'].sort();
const REAL = [`${COMPILER}@2.6.14`, `${COMPILER}@2.7.16`, `${UTILS}@2.6.0`, `${UTILS}@3.3.0`, 'postcss@7.0.39'];

const installedIn = ({ folder }) =>
  globSync('**/node_modules/**/package.json', { cwd: folder.directory, dot: true, ignore: '.cache/**' })
    .map((file) => JSON.parse(fs.readFileSync(folder.path(file), 'utf8')))
    .map(({ name, version }) => `${name}@${version}`);

/** Upgrades vtc-native to `next`, and forgets the aliases. */
async function upgrade(project, next, { file, command = ['install'] }) {
  if (file) project.folder.write(file, tarballOf(next));
  const value = file ? `file:${file}` : `^${next.version}`;
  project.edit({ file: 'package.json', keys: ['devDependencies', 'vtc-native'], value });
  await project.run(command);
  const report = await project.doctor();
  expect(report.findings.map(({ code }) => code)).toEqual(['alias-version', 'alias-version']);
  await project.follow(report);
  expect(await project.doctor()).toMatchObject({ status: 0, findings: [] });
  await project.run(project.frozen);
  expect(await found(project, 'description')).toEqual(Array(5).fill(next.description));
}

/** A field of the manifest that each way to one of the two packages leads to. */
async function found(project, field) {
  const probe = `const from = (file, name) => require('module').createRequire(file).resolve(name + '/package.json');
    const app = path.resolve(fs.existsSync('apps') ? 'apps/app' : '.', 'package.json');
    JSON.stringify([['${COMPILER}'], ['checker', 'by-range', '${COMPILER}'], ['as-peer', '${COMPILER}'], ['by-version', '${UTILS}'],
      ['loader', '${UTILS}']].map((way) => require(way.reduce(from, app)).${field}))`;
  return JSON.parse(await project.node(['--print', probe]));
}

describe.each(Object.keys(MANAGERS))('%s', (name) => {
  let registry;
  beforeEach(async () => PACKAGES.forEach((registry = await startRegistry()).publish));
  afterEach(() => registry.close());

  test.each(CASES)('%s', async (_, manifests) => {
    const folder = new Folder({ 'ours.tgz': tarballOf(OURS) });
    for (const [file, manifest] of Object.entries(manifests)) folder.write(file, JSON.stringify(manifest));
    const project = new Managed(name, folder, registry.url).isolate();
    if (name.startsWith('pnpm') && manifests['apps/app/package.json']) {
      folder.write('pnpm-workspace.yaml', 'packages: [apps/*]');
    }
    await project.run(['install']);
    expect(lockedIn(project)).toEqual([...EXPECTED, ...REAL, 'de-indent@1.0.2'].sort());
    LATER.forEach(registry.publish);

    const before = await project.doctor();
    const copies = before.findings.flatMap((it) => it.copies);
    expect([before.status, before.packageManager.name]).toEqual([1, name.split('-')[0]]);
    expect(before.workspaces.map(({ vue }) => vue)).toContain('2.6.14');
    expect(copies.map((it) => `${it.name}@${it.version}`)).toEqual(REAL);
    expect(copies[1]).toMatchObject({ isLocked: true, through: expect.arrayContaining(['checker 1.0.0']) });
    expect(copies[1].dependents).toEqual(expect.arrayContaining(['by-range 1.0.0', 'by-version 1.0.0']));

    await project.follow(before);
    expect(await project.doctor()).toMatchObject({ status: 0, findings: [] });
    expect(installedIn(project).filter((it) => REAL.includes(it))).toEqual([]);

    const lockfile = project.read(project.lockfile);
    for (const it of ['.', 'apps/app', 'apps/other']) {
      fs.rmSync(folder.path(`${it}/node_modules`), { recursive: true, force: true });
    }
    await project.run(project.frozen);
    expect(await found(project, 'name')).toEqual(Array(5).fill('vtc-native'));
    // The next everyday install must not undo it.
    await project.run(['install']);
    expect(project.read(project.lockfile)).toBe(lockfile);
    expect(lockedIn(project)).toEqual(EXPECTED);

    const hasTarball = project.read('package.json').includes('ours.tgz');
    if (hasTarball) await upgrade(project, { ...OURS, description: 'renamed' }, { file: 'b.tgz' });
    if (hasTarball && name.startsWith('npm')) {
      const command = ['install', '--save-dev', './b.tgz'];
      await upgrade(project, { ...OURS, description: 'overwritten' }, { file: 'b.tgz', command });
    }
    if (!process.env.EVERY_PACKAGE_MANAGER) return;
    const next = { ...OURS, version: '2.9.0', description: 'next' };
    registry.publish(next);
    await upgrade(project, next, { file: hasTarball && 'next.tgz' });
    expect(project.read(project.lockfile)).not.toMatch(/[@ "]2\.8\.0/);
  });
});
