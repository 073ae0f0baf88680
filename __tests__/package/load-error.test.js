'use strict';

const fs = require('fs');
const path = require('path');
const { Folder, ROOT } = require('../cli/support/folder');
const { version } = require('../../package.json');

function withoutBinary() {
  const copy = new Folder().link({
    picocolors: 'picocolors',
    tinyglobby: 'tinyglobby',
    'string-width': 'string-width',
  });
  for (const name of ['package.json', 'index.js', 'bin', 'lib']) {
    fs.cpSync(path.join(ROOT, name), copy.path(name), { recursive: true, filter: (file) => !file.endsWith('.node') });
  }
  return copy;
}

function loadError(copy, platform, arch) {
  const script = `Object.defineProperties(process, { platform: { value: '${platform}' }, arch: { value: '${arch}' } });
    try { require('./index') } catch (error) { console.log(error.message) }`;
  return copy.succeed(process.execPath, ['--eval', script]);
}

test.each([
  ['linux', 'arm64', 'vtc-native-linux-arm64-gnu or vtc-native-linux-arm64-musl'],
  ['darwin', 'arm64', 'vtc-native-darwin-arm64'],
  ['win32', 'x64', 'vtc-native-win32-x64-msvc'],
])('names the platform and the remedy on %s-%s', (platform, arch, packages) => {
  const message = loadError(withoutBinary(), platform, arch);
  expect(message).toContain(`no binary that loads on ${platform}-${arch}`);
  expect(message).toContain(`optional dependencies enabled to get ${packages}.`);
  expect(message).toContain('build from source');
});

test('says why a binary that is there does not load', () => {
  const copy = withoutBinary();
  copy.write('lib/vtc-native.linux-x64-gnu.node', 'damaged');
  expect(loadError(copy, 'linux', 'x64')).toMatch(/\n\.\/vtc-native\.linux-x64-gnu\.node: \S+/);
});

test('the command line prints it with no stack, and still knows its version', () => {
  const copy = withoutBinary();
  const { status, stderr } = copy.node(['bin/vtc-native.js', 'check']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^vtc-native: .* no binary that loads .*\n$/)]);
  expect(copy.node(['bin/vtc-native.js', '--version']).stdout).toBe(`${version}\n`);
});
