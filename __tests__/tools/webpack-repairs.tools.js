'use strict';

// Each component that Vue 2.7 compiles wrongly, built by webpack and mounted in real Vue.

const { webpack } = require('../integration/support/tools');
const { useApp } = require('./support/app');
const { expectRepaired, writeRepairs } = require('./support/repairs');

const on = useApp('webpack-5-loaders');

test.each(['production', 'development'])('every repair works in %s', (mode) => {
  writeRepairs(on.app);
  const { output, problems } = webpack(on.app, { mode, plugin: 'last', targets: ['web'], entry: './src/repairs.js' });
  expect(problems).toEqual({ errors: [], warnings: [] });

  const script = `const page = require('./page.cjs')(${JSON.stringify(`${output}/web`)});
    page.Vue.nextTick(() => console.log(JSON.stringify(page.module.exports.seen.map((look) => look()))));`;
  expectRepaired(JSON.parse(on.app.succeed(['-e', script]).stdout));
});
