'use strict';

module.exports = {
  'eslint-7': {
    before: '2022-01-01',
    packages: 'eslint@7.32.0 eslint-plugin-vue@7 @typescript-eslint/parser@4 typescript@4.4',
  },
  'eslint-10': {
    before: '2026-12-01',
    packages: 'eslint@10 eslint-plugin-vue@10 vue-eslint-parser@10 @typescript-eslint/parser@8 typescript@5.9',
  },
};
