'use strict';

/** What each code that `onRepair` hears of stands for. The codes are those of `src/sfc/script/repair.rs`. */
const REPAIRS = {
  'type-in-plain-script': "a macro's type is declared in the plain script",
  'defaults-of-no-props': 'withDefaults has no props',
  'macros-in-one-declaration': 'several macros are in one declaration',
  'macro-beside-default-import': 'an import that is removed stands beside a default import',
  'macro-text': 'Vue would move a macro or a type in a way that breaks it',
  'joined-statements': 'Vue would join two statements that have no semicolon between them',
  'default-export': 'Vue would not turn this default export into a working variable',
  'resolved-type': "a macro's type is imported or composed",
  'overlooked-prop': 'the component reads a prop that is inherited or quoted',
  'define-options': 'defineOptions is compiled',
  'define-slots': 'defineSlots is compiled',
  'overlooked-import': 'an import is used only in a dynamic argument or in v-bind()',
  'unset-css-vars': 'Vue would never set the variables of v-bind()',
  'commented-css-var': 'a v-bind() is inside a // comment',
  'vue-throws': 'Vue throws a TypeError on this valid script',
  'empty-script': 'an empty script follows <script setup>, or a script is self-closing',
  'quote-in-file-name': "the file's name has a quote",
};

module.exports = { REPAIRS };
