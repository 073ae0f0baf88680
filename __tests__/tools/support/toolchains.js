'use strict';

// Real tools, as a lockfile of the given day has them: npm's `--before` pins what they depend on too.
// Each set is installed once, into .cache/tools.

const { execSync } = require('child_process');
const { createHash } = require('crypto');
const fs = require('fs');
const path = require('path');

const TOOLS_DIRECTORY = path.join(__dirname, '../../../.cache/tools');

const vue = (version) => `vue@${version} vue-template-compiler@${version}`;
const BABEL_7 = '@babel/core@7 @babel/preset-env@7';

const TOOLCHAINS = {
  // With vue-loader 15.9.3, webpack 4, cache-loader, thread-loader, Jest 24 and vue-jest 3.
  'vue-cli-4': {
    before: '2020-07-01',
    packages: `${vue('2.6.10')} @vue/cli-service@4.4.6 @vue/cli-plugin-babel@4.4.6 @vue/cli-plugin-unit-jest@4.4.6
      core-js@3 pug@2 pug-plain-loader@1`,
  },
  // With vue-loader 15.10.0, thread-loader, Jest 27 and @vue/vue2-jest 27.
  'vue-cli-5': {
    before: '2022-11-01',
    packages: `${vue('2.7.13')} @vue/cli-service@5.0.8 @vue/cli-plugin-babel@5.0.8 @vue/vue2-jest@27.0.0 jest@27
      core-js@3 pug@3 pug-plain-loader@1`,
  },
  'vue-loader-15.7': {
    before: '2019-06-01',
    packages: `${vue('2.6.10')} vue-loader@15.7.0 webpack@4 css-loader@2 file-loader@3 thread-loader@2 pug@2
      pug-plain-loader@1`,
  },
  'webpack-4': {
    before: '2024-01-01',
    packages: `${vue('2.7.16')} ${BABEL_7} vue-loader@15.11.1 webpack@4 css-loader@3 thread-loader@2 babel-loader@8
      ts-loader@8 typescript@4`,
  },
  'nuxt-2.14': {
    before: '2020-11-01',
    packages: `${vue('2.6.12')} nuxt@2.14.7 pug@3 pug-plain-loader@1`,
  },
  'jest-26': {
    before: '2021-06-01',
    packages: `${vue('2.6.12')} ${BABEL_7} jest@26.6.3 vue-jest@4.0.1 pug@3`,
  },
  // As create-nuxt-app sets it up.
  'jest-27': {
    before: '2022-03-01',
    packages: `${vue('2.6.14')} ${BABEL_7} babel-core@7.0.0-bridge.0 jest@27 vue-jest@3.0.7 pug@3`,
  },
  'laravel-mix': {
    before: '2024-01-01',
    packages: `${vue('2.7.16')} laravel-mix@6.0.49 vue-loader@15.11.1 pug@3 pug-plain-loader@1`,
  },
  rsbuild: {
    before: '2026-12-01',
    packages: 'vue@2.7.16 @rsbuild/core@1.7.6 @rsbuild/plugin-vue2@1.1.1 pug@3 pug-plain-loader@1 css-loader@6',
  },
  'vite-7': {
    before: '2026-12-01',
    packages: 'vue@2.7.16 vite@7.3.6 @vitejs/plugin-vue2@2.3.4 vitest@3.2.7 pug@3',
  },
  'vite-8': {
    before: '2026-12-01',
    packages: 'vue@2.7.16 vite@8.3.4 @vitejs/plugin-vue2@2.3.4 esbuild@0.27 pug@3',
  },
  preprocessors: {
    before: '2023-01-01',
    packages: '@vue/component-compiler-utils@3.3.0 sass@1 less@4 stylus@0.59',
  },
  'vite-8-fork': {
    before: '2026-12-01',
    packages: 'vue@2.7.16 vite@8.3.4 @vitejs/plugin-vue2@npm:@pedrolamas/plugin-vue2@2.4.1 pug@3',
  },
  'package-managers': {
    before: '2026-12-01',
    packages: 'pnpm@9.9.0 yarn@1.22.22 yarn-4@npm:@yarnpkg/cli-dist@4',
  },
};

/** The folder whose node_modules has the named set. */
function toolchain(name) {
  const { before, packages } = TOOLCHAINS[name];
  const request = `--before ${before} ${packages.split(/\s+/).join(' ')}`;
  const directory = path.join(
    TOOLS_DIRECTORY,
    `${name}-${createHash('sha256').update(request).digest('hex').slice(0, 8)}`,
  );
  const done = path.join(directory, 'installed');
  if (!fs.existsSync(done)) {
    fs.rmSync(directory, { recursive: true, force: true });
    fs.mkdirSync(directory, { recursive: true });
    fs.writeFileSync(path.join(directory, 'package.json'), '{ "private": true }');
    const flags = '--legacy-peer-deps --ignore-scripts --no-bin-links --no-audit --no-fund --loglevel error';
    execSync(`npm install ${flags} ${request}`, { cwd: directory, stdio: ['ignore', 'ignore', 'inherit'] });
    fs.writeFileSync(done, '');
  }
  return fs.realpathSync(directory);
}

module.exports = { TOOLCHAINS, toolchain };
