'use strict';

require('./lib/base/node-version');

module.exports = require('./lib/eslint/eslintrc');
