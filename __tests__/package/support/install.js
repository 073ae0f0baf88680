'use strict';

const fs = require('fs');
const path = require('path');
const { Folder, ROOT } = require('../../cli/support/folder');

/** Under `npm test`, these would point an inner npm at the checkout. */
const OUTER_NPM = { npm_config_local_prefix: undefined, npm_config_prefix: undefined };

/** The path of what `npm pack` makes of the checkout as it is built. */
function packTarball() {
  const folder = new Folder();
  folder.succeed('npm', ['pack', '--ignore-scripts', '--pack-destination', folder.directory], { cwd: ROOT });
  return folder.path(fs.readdirSync(folder.directory)[0]);
}

/** A new project with the dependencies installed, as strictly as npm can about peers. */
function installProject(dependencies, env, optionalDependencies) {
  const manifest = { name: 'app', private: true, dependencies, optionalDependencies };
  const project = new Folder({ 'package.json': JSON.stringify(manifest) });
  const flags = ['--strict-peer-deps', '--prefer-offline', '--no-audit', '--no-fund'];
  project.succeed('npm', ['install', ...flags], { env: { ...OUTER_NPM, ...env } });
  return project;
}

const BESIDE_TEST_UTILS = { vue: '2.7.16', '@vue/test-utils': '1.3.6' };

function expectCompiles(project, name) {
  const script = `JSON.stringify([require('${name}/package.json').name, require('${name}').compile('<p>{{ a }}</p>').render])`;
  const render = `with(this){return _c('p',[_v(_s(a))])}`;
  expect(JSON.parse(project.succeed(process.execPath, ['--print', script]))).toEqual(['vtc-native', render]);
  expect(project.succeed('npx', ['--no', 'vtc-native', 'compile'], { input: '<p>{{ a }}</p>' })).toContain(render);
}

function expectMounts(project) {
  fs.copyFileSync(path.join(__dirname, '../fixtures/mount.cjs'), project.path('mount.cjs'));
  expect(JSON.parse(project.succeed(process.execPath, ['mount.cjs', require.resolve('jsdom')]))).toEqual({
    html: '<p>2</p>',
    compiler: 'vtc-native',
  });
  // Fails if a peer range is not met.
  expect(project.run('npm', ['ls', 'vue-template-compiler'], { env: OUTER_NPM }).status).toBe(0);
}

module.exports = { BESIDE_TEST_UTILS, OUTER_NPM, expectCompiles, expectMounts, installProject, packTarball };
