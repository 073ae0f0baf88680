'use strict';

const fs = require('fs');
const { Folder } = require('../cli/support/folder');
const { OUTER_NPM, packTarball } = require('../package/support/install');
const { CLI, installApp } = require('./support/app');
const { fetchNode, fetchOldNpm } = require('./support/nodes');
const manifest = require('../../package.json');

/** The oldest that `engines` allows, and later lines. */
const VERSIONS = ['14.18.0', '16.17.0', '20.8.0', '22.24.0', '24.23.0'];

let app, upstreamBundle;
beforeAll(() => {
  app = installApp();
  upstreamBundle = app.succeed(process.execPath, ['build.js']);
});

describe.each(VERSIONS)('the tarball on Node %s', (version) => {
  test.each([
    ['addon', 'the addon'],
    ['wasm', 'the WebAssembly module'],
  ])('runs the library, the command line and the plugin on the %s', (backend, title) => {
    const [node, env] = [fetchNode(version), { VTC_NATIVE_BACKEND: backend }];
    expect(app.succeed(node, ['smoke-test.js'], { env })).toContain(`Passed on Node v${version}`);
    expect(app.succeed(node, [CLI, 'verify', 'src'], { env })).toContain(' 0 different');
    const build = app.run(node, ['build.js', 'plugin'], { env: { ...env, DEBUG: 'vtc-native' } });
    expect(build).toEqual({ status: 0, stdout: upstreamBundle, stderr: expect.stringContaining(`runs on ${title}`) });
  });
});

test("Node 14's own npm installs it, and it runs there with the addon gone", () => {
  const [node, project] = [fetchNode(VERSIONS[0]), new Folder({ 'package.json': '{}' })];
  project.succeed(node, [fetchOldNpm(), 'install', '--engine-strict', '--no-audit', packTarball()], { env: OUTER_NPM });
  const lib = project.path('node_modules/vtc-native/lib');
  for (const name of fs.readdirSync(lib)) if (name.endsWith('.node')) fs.rmSync(`${lib}/${name}`);
  fs.copyFileSync(app.path('smoke-test.js'), project.path('smoke-test.js'));
  expect(project.run(node, ['smoke-test.js'])).toEqual({
    status: 0,
    stdout: expect.stringContaining('Passed on Node v14'),
    stderr: '',
  });
});

describe('Node 12 gets one sentence', () => {
  const SENTENCE = 'vtc-native needs Node 14.18 or later, and this is Node 12.22.12.\n';
  const entries = manifest.files.filter((file) => /^\w+\.js$/.test(file) && file !== 'browser.js');

  test.each(entries)('from %s', (entry) => {
    const script = `try { require('./node_modules/vtc-native/${entry}') } catch (error) { console.log(error.message) }`;
    expect(app.succeed(fetchNode('12.22.12'), ['--eval', script])).toBe(SENTENCE);
  });

  test('from the command line', () => {
    expect(app.run(fetchNode('12.22.12'), [CLI, 'check'])).toEqual({ status: 2, stdout: '', stderr: SENTENCE });
  });
});
