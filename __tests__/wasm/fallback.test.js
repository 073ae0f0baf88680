'use strict';

const { BIN, Folder, ROOT } = require('../cli/support/folder');
const { copyWithout } = require('../package/support/copy');
const { sampleFolders } = require('../support/sample');

const UNFORCED = { VTC_NATIVE_BACKEND: undefined, DEBUG: undefined };
const RENDERED = "with(this){return _c('p')}\n";
const render = (request) => ['--print', `require('${request}').compile('<p/>').render`];

test.each([
  ['missing', () => {}, /the addon does not load \(the optional dependency @vtc-native\/addon-\S+ is not installed\)/],
  ['damaged', (copy) => copy.damageAddon(), /the addon does not load \(\.\.\/vtc-native\.\S+\.node: .+\)/],
])('with the addon %s, the module runs without a word, and DEBUG says why', (_, prepare, reason) => {
  const copy = copyWithout(/\.node$/);
  prepare(copy);
  expect(copy.node(render('./index'), { env: UNFORCED })).toEqual({ status: 0, stdout: RENDERED, stderr: '' });
  const { stderr } = copy.node(render('./index'), { env: { ...UNFORCED, DEBUG: 'vtc-native' } });
  expect(stderr).toMatch(/^vtc-native runs on the WebAssembly module /);
  expect(stderr).toMatch(reason);
});

test.each([
  [undefined, /^vtc-native runs on the addon \(.*\.node\), as it is the faster/],
  ['addon', /^vtc-native runs on the addon .*, as VTC_NATIVE_BACKEND is "addon"/],
  ['wasm', /^vtc-native runs on the WebAssembly module \(.*\.wasm\), as VTC_NATIVE_BACKEND is "wasm"/],
])('under the alias, with VTC_NATIVE_BACKEND %s', (VTC_NATIVE_BACKEND, line) => {
  const project = new Folder().link({ 'vue-template-compiler': 'vtc-native' });
  const run = project.node(render('vue-template-compiler'), { env: { VTC_NATIVE_BACKEND, DEBUG: 'vtc-native' } });
  expect(run).toEqual({ status: 0, stdout: RENDERED, stderr: expect.stringMatching(line) });
});

test('a forced back end never falls back', () => {
  const { status, stderr } = new Folder().node(['--no-addons', ...render('.')], {
    cwd: ROOT,
    env: { VTC_NATIVE_BACKEND: 'addon' },
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('is "addon" and the addon does not load')]);
});

test('under --no-addons, verify finds the corpus identical', () => {
  const args = ['--no-addons', BIN, 'verify', ...sampleFolders()];
  const { status, stdout } = new Folder().node(args, { cwd: ROOT, env: UNFORCED });
  expect([status, stdout]).toEqual([0, expect.stringContaining(' 0 different')]);
});
