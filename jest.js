'use strict';

require('./lib/base/node-version');
const { createTransformer } = require('./lib/adapters/jest/transformer');

const transformer = createTransformer();

exports.createTransformer = createTransformer;
exports.getCacheKey = transformer.getCacheKey;
exports.process = transformer.process;
