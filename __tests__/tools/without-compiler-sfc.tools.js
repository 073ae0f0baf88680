'use strict';

// The app has <script setup>, scoped styles and v-bind(). With an adapter, Vue's compiler is not even loaded.

const { Project } = require('../integration/support/project');
const { vite, webpack } = require('../integration/support/tools');
const { useApp } = require('./support/app');

const loadedCompilerSfc = ({ calls }) => calls.some(({ call }) => call === 'load compiler-sfc');

/** Each scoped rule in the output, which may be inside a string of JavaScript. */
const scopedRules = ({ files }) =>
  Object.entries(files)
    .filter(([name]) => !name.endsWith('.map'))
    .flatMap(([, text]) => text.match(/\.\w+\[data-v-\w+\][^}]*\}/g) ?? []);

function expectNative(ours, stock) {
  expect([loadedCompilerSfc(ours), loadedCompilerSfc(stock)]).toEqual([false, true]);
  expect(scopedRules(stock)).toContainEqual(expect.stringMatching(/^\.counter\[.*var\(--/s));
  expect(scopedRules(ours)).toEqual(scopedRules(stock));
}

test.each([
  ['production', 'first'],
  ['development', 'last'],
])('webpack, in %s, with the plugin %s', (mode, plugin) => {
  const project = new Project('2.7.16');
  try {
    const settings = { mode, targets: ['web'] };
    expectNative(webpack(project, { ...settings, plugin }), webpack(project, settings));
  } finally {
    project.remove();
  }
});

describe('Rsbuild', () => {
  const on = useApp('rsbuild');
  const build = (isNative) => on.app.build('@rsbuild/core/bin/rsbuild.js', ['build'], { isNative });
  test('builds', () => expectNative(build(true), build(false)));
});

describe('Vite 8', () => {
  const on = useApp('vite-8');
  const build = (settings) => vite(on.app, { command: 'build', ...settings });
  test('builds', () => expectNative(build({ importForm: 'plugin' }), build()));
});
