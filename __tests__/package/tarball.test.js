'use strict';

const fs = require('fs');
const path = require('path');
const tar = require('tar');
const { ROOT } = require('../cli/support/folder');
const { BESIDE_TEST_UTILS, expectCompiles, expectMounts, installProject, packTarball } = require('./support/install');
const manifest = require('../../package.json');

let tarball;

beforeAll(() => (tarball = packTarball()));

test('holds every entry point with its types, the binaries, the manual, and nothing of the workshop', () => {
  const files = [];
  tar.list({ file: tarball, sync: true, onReadEntry: (entry) => files.push(entry.path.replace('package/', '')) });
  const targets = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry).flatMap(targets));
  const entries = targets(manifest.exports).map((file) => path.posix.normalize(file));
  const types = entries.map((file) => file.replace(/\.js$/, '.d.ts'));
  const binaries = fs.readdirSync(path.join(ROOT, 'lib')).filter((name) => /\.(node|wasm)$/.test(name));
  expect(binaries).not.toEqual([]);
  // Without the WebAssembly target there is no browser build.
  const built = entries.filter((file) => file !== 'browser.js' || binaries.includes('vtc-native.wasm'));
  const expected = [
    ...built,
    ...types,
    ...binaries.map((name) => `lib/${name}`),
    'CHANGELOG.md',
    'LICENSE',
    'SECURITY.md',
    'THIRD-PARTY-NOTICES',
    'types/ast.d.ts',
    ...fs.readdirSync(path.join(ROOT, 'docs')).map((name) => `docs/${name}`),
  ];
  expect(files).toEqual(expect.arrayContaining(expected));
  const others = files.filter((file) => !/^(bin|lib|types)\//.test(file) && ![...expected, 'README.md'].includes(file));
  expect(others).toEqual([]);
});

test('installs under its own name, with no Vue', () => {
  const project = installProject({ 'vtc-native': `file:${tarball}` });
  expectCompiles(project, 'vtc-native');
  project.write('A.vue', '<template><p :a="b c" /></template>');
  expect(project.run('npx', ['--no', 'vtc-native', 'check']).stdout).toContain('A.vue:1:14: error');
});

test('installs as vue-template-compiler beside @vue/test-utils', () => {
  const project = installProject({ ...BESIDE_TEST_UTILS, 'vue-template-compiler': `file:${tarball}` });
  expectCompiles(project, 'vue-template-compiler');
  expectMounts(project);
});
