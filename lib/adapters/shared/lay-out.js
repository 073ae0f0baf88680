'use strict';

const { native } = require('../../backend/native');

/**
 * vue-jest keeps one statement out of coverage, which it finds only if it is spaced as prettier would.
 * @param {string} code What buble wrote.
 */
const layOut = (code) => native.prettify(code).replace('var _c=_vm._self._c||_h', 'var _c = _vm._self._c || _h');

module.exports = { layOut };
