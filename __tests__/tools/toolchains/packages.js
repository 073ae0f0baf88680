'use strict';

module.exports = {
  preprocessors: {
    before: '2023-01-01',
    packages: '@vue/component-compiler-utils@3.3.0 sass@1 less@4 stylus@0.59',
  },
  'newest-preprocessors': { before: '2026-12-30', packages: 'sass@2 less@4 stylus' },
  'package-managers': {
    before: '2026-12-30',
    packages: `npm-10@npm:npm@10 npm-12@npm:npm@12 pnpm-9@npm:pnpm@9 pnpm-12@npm:pnpm@12
      yarn-1@npm:yarn@1 yarn-4@npm:@yarnpkg/cli-dist@4`,
  },
  'style-bundlers': {
    before: '2023-06-01',
    packages: `vue@2.6.14 vue-template-compiler@2.6.14 rollup@2 rollup-plugin-vue@5 esbuild@0.17 esbuild-vue@1 postcss@8`,
  },
  ...(process.env.EVERY_PACKAGE_MANAGER && {
    'more-package-managers': {
      before: '2026-12-30',
      packages: 'npm-9@npm:npm@9 npm-11@npm:npm@11 pnpm-10@npm:pnpm@10 pnpm-11@npm:pnpm@11',
    },
  }),
};
