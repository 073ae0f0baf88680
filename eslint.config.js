'use strict';

const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
  { ignores: ['target/', 'fuzz/target/', '.cache/', 'npm/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error' } },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  { files: ['__tests__/**/fixtures/**/*.js'], languageOptions: { sourceType: 'module' } },
];
