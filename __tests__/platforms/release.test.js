'use strict';

const fs = require('fs');
const path = require('path');
const tar = require('tar');
const { Folder, ROOT } = require('../cli/support/folder');
const { installProject } = require('../package/support/install');
const { version } = require('../../package.json');

const SCRIPT = path.join(ROOT, 'scripts/pack-release.js');
const PLATFORMS = ['x64', 'arm64'].flatMap((arch) => [
  `darwin-${arch}`,
  `linux-${arch}-gnu`,
  `linux-${arch}-musl`,
  `win32-${arch}-msvc`,
]);
const built = fs.readdirSync(path.join(ROOT, 'lib')).find((name) => name.endsWith('.node'));

/** This platform's real binary, and placeholders for the others. */
function withBinaries(platforms) {
  const folder = new Folder(Object.fromEntries(platforms.map((name) => [`binaries/vtc-native.${name}.node`, name])));
  fs.copyFileSync(path.join(ROOT, 'lib', built), folder.path(`binaries/${built}`));
  return folder;
}

describe('the tarballs', () => {
  let folder;
  beforeAll(() => {
    folder = withBinaries(PLATFORMS);
    folder.succeed(process.execPath, [SCRIPT, 'binaries', 'out']);
  });

  const mainTarball = () => folder.path(`out/vtc-native-${version}.tgz`);
  const platformTarball = (platform) => folder.path(`out/platforms/vtc-native-addon-${platform}-${version}.tgz`);

  function unpack(file) {
    const { directory } = new Folder();
    tar.extract({ file, cwd: directory, strip: 1, sync: true });
    const read = (name) => fs.readFileSync(path.join(directory, name), 'utf8');
    const binaries = fs.readdirSync(directory, { recursive: true }).filter((name) => /\.(node|wasm)$/.test(name));
    return { read, manifest: JSON.parse(read('package.json')), binaries };
  }

  test('the main one has the module but no addon or script', () => {
    const { read, manifest, binaries } = unpack(mainTarball());
    expect([binaries, manifest.scripts]).toEqual([['lib/vtc-native.wasm'], undefined]);
    expect(read('browser.js').split('*/', 1)[0]).toMatch(/^\/\*![^]*Copyright.*vtc-native[^]*Copyright.*You/);
    expect(manifest.optionalDependencies).toEqual(
      Object.fromEntries(PLATFORMS.map((platform) => [`@vtc-native/addon-${platform}`, version])),
    );
  });

  test.each(PLATFORMS)('the one for %s has its addon', (platform) => {
    const [os, cpu, abi] = platform.split('-');
    const { manifest, binaries } = unpack(platformTarball(platform));
    expect(binaries).toEqual([`vtc-native.${platform}.node`]);
    expect(manifest).toMatchObject({ name: `@vtc-native/addon-${platform}`, os: [os], cpu: [cpu], main: binaries[0] });
    expect([manifest.libc, manifest.scripts]).toEqual([{ gnu: ['glibc'], musl: ['musl'] }[abi], undefined]);
  });

  test.each(['LICENSE', 'THIRD-PARTY-NOTICES'])('each holds %s', (name) => {
    const expected = fs.readFileSync(path.join(ROOT, name), 'utf8');
    for (const file of [mainTarball(), ...PLATFORMS.map(platformTarball)])
      expect(unpack(file).read(name)).toBe(expected);
  });

  test('installed outside the checkout, they compile on both back ends', () => {
    const specs = PLATFORMS.map((platform) => [`@vtc-native/addon-${platform}`, `file:${platformTarball(platform)}`]);
    const project = installProject({ 'vtc-native': `file:${mainTarball()}` }, {}, Object.fromEntries(specs));
    expect(fs.readdirSync(project.path('node_modules/@vtc-native'))).toEqual([`addon-${built.split('.')[1]}`]);
    fs.copyFileSync(path.join(ROOT, 'scripts/smoke-test.js'), project.path('smoke-test.js'));
    for (const backend of ['addon', 'wasm']) {
      const env = { VTC_NATIVE_BACKEND: backend };
      expect(project.succeed(process.execPath, ['smoke-test.js'], { env })).toContain('Passed');
    }
  });
});

test('a missing binary stops the release', () => {
  const missing = PLATFORMS.find((platform) => !built.includes(platform));
  const folder = withBinaries(PLATFORMS.filter((platform) => platform !== missing));
  const { status, stderr } = folder.node([SCRIPT, 'binaries', 'out']);
  expect([status, stderr, fs.existsSync(folder.path('out'))]).toEqual([1, expect.stringContaining(missing), false]);
});

test('so does a module that was not built from these sources', () => {
  const folder = withBinaries(PLATFORMS);
  const { status, stderr } = folder.node([SCRIPT, 'binaries', 'out'], { env: { CARGO_TARGET_DIR: folder.directory } });
  expect([status, stderr, fs.existsSync(folder.path('out'))]).toEqual([
    1,
    expect.stringContaining('build:wasm'),
    false,
  ]);
});
