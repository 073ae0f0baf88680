'use strict';

const fs = require('fs');
const { PLACES, placesIn, writeFaults } = require('../integration/support/faults');
const { componentsIn, withoutMaps } = require('../integration/support/project');
const { EXPECTED, inSpec, onVite } = require('../integration/support/scenarios');
const { vite } = require('../integration/support/tools');
const { expectSameOutput, useApp } = require('./support/app');

/** Rolldown's name for an asset, which its map quotes, varies between runs. */
const withoutAssetIds = (files) => JSON.parse(JSON.stringify(files).replace(/(?<=ROLLDOWN_FILE_URL_)[\w$]+/g, ''));

describe.each(['7', '8', '8-fork'])('Vite %s', (version) => {
  const on = useApp(`vite-${version}`);

  test.each([
    { command: 'build' },
    { command: 'serve', files: ['App', 'Badge', 'Card', 'Counter', 'Gallery'].map((name) => `${name}.vue`) },
  ])('$command gives the same output', (settings) => {
    expect(on.app.versionOf('vite').split('.')[0]).toBe(version[0]);
    const ours = vite(on.app, { ...settings, importForm: 'default', compilerOptions: { sourceMap: false } });
    const [mapped, stock] = [vite(on.app, { ...settings, importForm: 'default' }), vite(on.app, settings)];
    expectSameOutput(withoutAssetIds(ours.files), withoutAssetIds(stock.files));
    expectSameOutput(withoutMaps(mapped.files), withoutMaps(stock.files));
    expect(componentsIn(ours, { call: 'compileTemplate' })).toEqual(expect.arrayContaining(['app', 'card', 'counter']));
  });

  test("an error in a render function names the template's place", () => {
    writeFaults(on.app);
    expect(placesIn(onVite(on.app, 'faults').seen)).toEqual(PLACES);
  });

  test('TypeScript works in a template', () => {
    expect(onVite(on.app, 'typescript').seen).toEqual(EXPECTED.typescript);
  });
});

describe('Vitest', () => {
  const on = useApp('vite-7');
  const vitest = (file, NATIVE) => {
    const env = { NATIVE, NODE_ENV: 'test', NO_COLOR: '1', CODE_FILE: on.app.path(`code-${NATIVE}.txt`) };
    return on.app.node([on.app.path('node_modules/vitest/vitest.mjs'), 'run', file], { env });
  };

  test('runs the same code', () => {
    const [stock, ours] = ['', 'yes'].map((NATIVE) => vitest('specs/code.spec.js', NATIVE));
    expect([stock, ours]).toMatchObject([{ status: 0 }, { status: 0 }]);
    const read = (name) => ({ code: fs.readFileSync(on.app.path(name), 'utf8') });
    expectSameOutput(read('code-yes.txt'), read('code-.txt'));
    expect(componentsIn(ours, { call: 'compileTemplate' })).toEqual(on.app.components);
  });

  const runScenario = (name) => inSpec(on.app, name, (folder) => vitest(`${folder}/run.spec.js`, 'yes')).seen;

  test("an error in a render function names the template's place", () => {
    writeFaults(on.app);
    expect(placesIn(runScenario('faults'))).toEqual(PLACES);
  });

  test('TypeScript works in a template', () => {
    expect(runScenario('typescript')).toEqual(EXPECTED.typescript);
  });
});
