'use strict';

// tools/eslint.tools.js compares the installed plugin with `check`, beside eslint-plugin-vue too.

const { Linter } = require('eslint');
const { native } = require('../../lib/backend/native');
const plugin = require('../../eslint');

test('all rules share one compilation of a file', () => {
  const compile = jest.spyOn(native, 'compile');
  const source = '<template>\n<p @click="this.a()" v-model="b" :c="d e"/></template>';
  expect(new Linter().verify(source, [plugin.configs.recommended], 'A.vue')).toMatchObject([
    { ruleId: 'vtc-native/lost-this', severity: 1, line: 2, column: 4, endColumn: 21 },
    { ruleId: 'vtc-native/model-on-plain-element' },
    { ruleId: 'vtc-native/compile-error', severity: 2 },
  ]);
  expect(compile).toHaveBeenCalledTimes(1);
});
