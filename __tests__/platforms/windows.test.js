'use strict';

// Windows' Node under Wine, where the tarball has no addon and so runs on WebAssembly.

const fs = require('fs');
const path = require('path');
const { ROOT } = require('../cli/support/folder');
const { CLI, installApp } = require('./support/app');
const { fetchNode } = require('./support/nodes');

const WINE = {
  WINEPREFIX: path.join(ROOT, '.cache/wine'),
  WINEDEBUG: '-all',
  // Or Wine would offer to download .NET and a browser.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  NODE_SKIP_PLATFORM_CHECK: '1',
  LC_ALL: 'C.UTF-8',
};
const APP_ON_DRIVE_C = path.join(WINE.WINEPREFIX, 'drive_c/app');
const FAULTY = '<template>\r\n  <p :a="b c" />\r\n</template>\r\n';

let app;
beforeAll(() => {
  app = installApp();
  app.write('faulty/A.vue', FAULTY);
  app.write('faulty/pages (old)/[id].vue', FAULTY);
  fs.mkdirSync(WINE.WINEPREFIX, { recursive: true });
  app.succeed('wineboot', ['--init'], { env: WINE, stdio: 'ignore' });
  fs.rmSync(APP_ON_DRIVE_C, { force: true });
  fs.symlinkSync(app.directory, APP_ON_DRIVE_C);
});

describe.each(['14.21.3', '20.20.1'])('Node %s', (version) => {
  /** Runs in `C:\app`. Under Wine, Node cannot use a Unix pipe, so each stream is a file. */
  function node(args, env) {
    const [stdin, stdout, stderr] = ['stdin', 'stdout', 'stderr'].map((name) => app.path(`${name}.txt`));
    const stdio = [stdin, stdout, stderr].map((file) => fs.openSync(file, 'w+'));
    const command = ['start', '/b', '/wait', '/d', 'C:\\app', '/unix', fetchNode(version, 'win32', 'x64'), ...args];
    const { status } = app.run('wine', command, { env: { ...WINE, ...env }, stdio });
    stdio.forEach((descriptor) => fs.closeSync(descriptor));
    return { status, stdout: fs.readFileSync(stdout, 'utf8'), stderr: fs.readFileSync(stderr, 'utf8') };
  }
  const succeeds = (stdout) => ({ status: 0, stdout: expect.stringContaining(stdout), stderr: '' });

  test('passes the smoke test', () => {
    expect(node(['smoke-test.js'])).toEqual(succeeds('win32-x64'));
  });

  test('doctor reads the installed packages', () => {
    const { stdout, stderr } = node([CLI, 'doctor', '--json', 'src']);
    expect(stderr).toBe('');
    const { backend, workspaces, findings } = JSON.parse(stdout);
    expect([backend, workspaces[0].vue]).toEqual(['wasm', expect.stringMatching(/^2\./)]);
    expect(findings.flatMap(({ copies }) => copies)).toContainEqual(
      expect.objectContaining({ name: '@vue/component-compiler-utils', isLocked: true, isInstalled: true }),
    );
  });

  test('verifies a folder', () => {
    expect(node([CLI, 'verify', 'src'])).toEqual(succeeds('2 identical'));
  });

  test.each([
    ['faulty\\*.vue', ['faulty\\A.vue']],
    ['C:\\app\\faulty\\*.vue', ['faulty\\A.vue']],
    ['.\\faulty\\**\\*.vue', ['faulty\\A.vue', 'faulty\\pages (old)\\[id].vue']],
    ['faulty/**/*.vue', ['faulty\\A.vue', 'faulty\\pages (old)\\[id].vue']],
    ['faulty\\', ['faulty\\A.vue', 'faulty\\pages (old)\\[id].vue']],
    ['faulty\\pages (old)\\*.vue', ['faulty\\pages (old)\\[id].vue']],
    ['faulty\\pages (old)\\[id].vue', ['faulty\\pages (old)\\[id].vue']],
  ])('checks %s', (pattern, files) => {
    const { status, stdout, stderr } = node([CLI, 'check', pattern]);
    expect([status, stderr, stdout.match(/^.*(?=:2:6: error)/gm)]).toEqual([1, '', files]);
  });

  test('builds the same bundle with the plugin as without', () => {
    const theirs = node(['build.js']);
    expect(theirs).toEqual(succeeds('é😀'));
    const ours = node(['build.js', 'plugin'], { DEBUG: 'vtc-native' });
    expect(ours).toEqual({ ...theirs, stderr: expect.stringContaining('runs on the WebAssembly module (C:\\app\\') });
  });
});
