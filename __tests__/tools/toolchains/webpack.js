'use strict';

const { BABEL_7, vue } = require('../support/package-lists');

module.exports = {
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
  ...(process.env.ALL_TOOLS && {
    'nuxt-2.18': { before: '2024-07-15', packages: `${vue('2.7.16')} nuxt@2.18.1` },
  }),
  'laravel-mix': {
    before: '2024-01-01',
    packages: `${vue('2.7.16')} laravel-mix@6.0.49 vue-loader@15.11.1 pug@3 pug-plain-loader@1`,
  },
  rsbuild: {
    before: '2026-12-01',
    packages: 'vue@2.7.16 @rsbuild/core@1.7.6 @rsbuild/plugin-vue2@1.1.1 pug@3 pug-plain-loader@1 css-loader@6',
  },
  'rsbuild-2': {
    before: '2026-12-20',
    packages: `vue@2.7.16 @rsbuild/core@2.3.10 @rsbuild/plugin-vue2@1.1.1 @rstest/core@0.12.6 pug@3 pug-plain-loader@1
      css-loader@6`,
  },
  'webpack-5-loaders': {
    before: '2024-01-01',
    packages: `${vue('2.7.16')} vue-loader@15.11.1 webpack@5 css-loader@6 cache-loader@4 thread-loader@4 vuetify@2.7.1
      vuetify-loader@1.9.2 esbuild@0.19 sass@1 sass-loader@13 pug@3 pug-plain-loader@1`,
  },
};
