'use strict';

function refuse() {
  throw new Error('vtc-native stands in for @vue/component-compiler-utils only in Node.');
}

module.exports = { parse: refuse, compileTemplate: refuse, compileStyle: refuse, compileStyleAsync: refuse };
