'use strict';

// A scenario is a module in `src/scenarios` whose `run(Vue)` uses some components, and returns what it saw.

const fs = require('fs');
const { pathToFileURL } = require('url');
const { runJest, vite, webpack } = require('./tools');

/** What the scenarios that are fixtures should see. */
const EXPECTED = {
  typescript: ['Grace: opened,clicked', '1', '2'],
  'modern-syntax': ['nobody', '0', '1'],
  'script-setup': ['Apples: 1 of 3', 'Apples: 2 of 3', 'Stepper', 'step 2', 'focus', 'increment'],
};

const entryOf = (scenario) => `./src/scenarios/${scenario}.js`;

/** Node itself reads the bundle's source map, for stack traces. */
function runBundle(project, file, isServer) {
  // A first rendering gives Vue the helpers that server code calls.
  const prepare = "require('vue-server-renderer').createRenderer().renderToString(new Vue({ render() {} }), () => {});";
  const script = `const Vue = require('vue');
    ${isServer ? prepare : ''}
    import(${JSON.stringify(pathToFileURL(file))}).then((bundle) =>
    console.log(JSON.stringify((bundle.default ?? bundle).run(Vue))))`;
  return JSON.parse(project.succeed(['--enable-source-maps', '-e', script]).stdout);
}

function onWebpack(project, scenario, { target = 'web', ...settings } = {}, options = {}) {
  const build = webpack(project, { plugin: 'last', targets: [target], entry: entryOf(scenario), ...settings }, options);
  expect(build.problems).toEqual({ errors: [], warnings: [] });
  return { ...build, seen: runBundle(project, `${build.output}/${target}/main.js`, target === 'node') };
}

function onVite(project, scenario, { isServer = false, ...settings } = {}, options = {}) {
  const entry = entryOf(scenario);
  const build = vite(
    project,
    { command: 'build', importForm: 'plugin', servers: [isServer], entry, ...settings },
    options,
  );
  return { ...build, seen: runBundle(project, `${build.output}/${isServer ? 'server' : 'client'}/main.mjs`, isServer) };
}

/** `runTests` runs the one spec in the folder that it is given. */
function inSpec(project, scenario, runTests) {
  project.write(
    `${scenario}/run.spec.js`,
    `import fs from 'fs';
    import Vue from 'vue';
    import { run } from '.${entryOf(scenario)}';
    test('runs', () => fs.writeFileSync('seen.json', JSON.stringify(run(Vue))));`,
  );
  const run = runTests(scenario);
  expect(run).toMatchObject({ status: 0 });
  return { ...run, seen: JSON.parse(fs.readFileSync(project.path('seen.json'), 'utf8')) };
}

function onJest(project, scenario, options = {}, config = {}) {
  const transform = { '\\.vue$': ['vtc-native/jest', options], '\\.js$': 'babel-jest' };
  return inSpec(project, scenario, (folder) =>
    runJest(project, { transform, roots: [project.path(folder)], ...config }),
  );
}

module.exports = { EXPECTED, entryOf, inSpec, onJest, onVite, onWebpack, runBundle };
