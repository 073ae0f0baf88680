'use strict';

// The components that Vue 2.7's compiler breaks, in one build, mounted in real Vue.

const path = require('path');
const { vite } = require('../integration/support/tools');
const { useApp } = require('./support/app');
const { expectRepaired, writeRepairs } = require('./support/repairs');

const MOUNT_ALL = `const { window } = new (require(${JSON.stringify(require.resolve('jsdom'))}).JSDOM)();
  Object.assign(globalThis, { window, document: window.document });
  import(url.pathToFileURL(process.argv[1])).then(async ({ seen }) => {
    const Vue = require('vue');
    Vue.config.productionTip = Vue.config.devtools = false;
    await Vue.nextTick();
    console.log(JSON.stringify({ seen: seen.map((look) => look()), isVueUntouched: !Vue.options.render }));
  })`;

const on = useApp('vite-8');

test('each repaired component builds and runs', () => {
  writeRepairs(on.app);
  const { output } = vite(on.app, {
    command: 'build',
    importForm: 'plugin',
    entry: 'src/repairs.js',
    servers: [false],
  });
  const { stdout } = on.app.succeed(['-e', MOUNT_ALL, path.join(output, 'client/main.mjs')]);
  const { seen, isVueUntouched } = JSON.parse(stdout);
  expectRepaired(seen);
  expect(isVueUntouched).toBe(true);
});
