'use strict';

const { getCacheKey, transform } = require('./lib/adapters/jest-transformer');

exports.getCacheKey = getCacheKey;
exports.process = transform;
