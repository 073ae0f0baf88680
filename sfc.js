'use strict';

const { compileTemplate } = require('./lib/sfc/compile-template');

exports.compileTemplate = compileTemplate;
