'use strict';

const { BABEL_7, vue } = require('../support/package-lists');

const LANGUAGES = `@vue/test-utils@1 vue-class-component@7 vue-property-decorator@9 @vue/babel-preset-jsx@1 coffeescript@2
  pug@3 less@4 stylus`;

module.exports = {
  'jest-24': {
    before: '2021-06-01',
    packages: `${vue('2.6.10')} ${BABEL_7} ${LANGUAGES} jest@24.9.0 vue-jest@4.0.1 ts-jest@24 typescript@4.0 sass@1.32`,
  },
  'jest-27': {
    before: '2022-06-01',
    packages: `${vue('2.6.14')} ${BABEL_7} ${LANGUAGES} jest@27 @vue/vue2-jest@27.0.0 ts-jest@27 typescript@4.6 sass@1
      @vue/cli-plugin-unit-jest@5`,
  },
  'jest-29': {
    before: '2025-06-01',
    packages: `${vue('2.7.16')} ${BABEL_7} ${LANGUAGES} jest@29 jest-environment-jsdom@29 @vue/vue2-jest@29.2.6
      typescript@5 sass@1`,
  },
  'jest-30': {
    before: '2026-12-30',
    checksPeers: true,
    packages: `${vue('2.7.16')} ${BABEL_7} ${LANGUAGES} jest@30 jest-environment-jsdom@30 typescript@7 sass@2`,
  },
};
