'use strict';

// With no back end at all. `../wasm/fallback.test.js` has the cases with one.

const { copyWithout } = require('./support/copy');
const { version } = require('../../package.json');

const UNFORCED = { VTC_NATIVE_BACKEND: undefined };
const withoutBinaries = () => copyWithout(/\.(node|wasm)$/);

function loadError(copy, setup = '', env = UNFORCED) {
  const script = `${setup}; try { require('./index') } catch (error) { console.log(error.message) }`;
  return copy.succeed(process.execPath, ['--eval', script], { env });
}

test.each([
  ['linux', 'arm64', 'glibc', '@vtc-native/addon-linux-arm64-gnu'],
  ['linux', 'x64', 'musl', '@vtc-native/addon-linux-x64-musl'],
  ['darwin', 'arm64', null, '@vtc-native/addon-darwin-arm64'],
  ['win32', 'x64', null, '@vtc-native/addon-win32-x64-msvc'],
])('names the platform and the remedy on %s-%s with %s', (platform, arch, libc, name) => {
  const setup = `Object.defineProperties(process, { platform: { value: '${platform}' }, arch: { value: '${arch}' } });
    require('detect-libc').familySync = () => ${JSON.stringify(libc)}`;
  const message = loadError(withoutBinaries(), setup);
  expect(message).toContain(`cannot run on ${platform}-${arch}`);
  expect(message).toContain(`the optional dependency ${name} is not installed`);
  expect(message).toContain('vtc-native.wasm is missing');
  expect(message).toContain('Reinstall it');
});

test('says why a binary that is there does not load', () => {
  const copy = withoutBinaries();
  copy.damageAddon();
  expect(loadError(copy)).toMatch(/\(\.\.\/vtc-native\.\S+\.node: \S+/);
});

test('names the values that VTC_NATIVE_BACKEND can have', () => {
  const message = loadError(withoutBinaries(), '', { VTC_NATIVE_BACKEND: 'js' });
  expect(message).toBe('VTC_NATIVE_BACKEND must be "addon" or "wasm", not "js".\n');
});

test('the command line prints it with no stack, and still knows its version', () => {
  const copy = withoutBinaries();
  const { status, stderr } = copy.node(['bin/vtc-native.js', 'check'], { env: UNFORCED });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^vtc-native: .* cannot run on .*\n$/)]);
  expect(copy.node(['bin/vtc-native.js', '--version']).stdout).toBe(`${version}\n`);
});
