'use strict';

// Tools load vue-template-compiler's `/build` to get past its version check.
module.exports = require('./index');
