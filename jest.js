'use strict';

require('./lib/base/node-version');
const { createTransformer } = require('./lib/adapters/jest/transformer');

/** @typedef {typeof import('./jest')} Declared */

const transformer = createTransformer();

exports.createTransformer = /** @satisfies {Declared['createTransformer']} */ (createTransformer);
exports.getCacheKey = /** @satisfies {Declared['getCacheKey']} */ (transformer.getCacheKey);
exports.process = /** @satisfies {Declared['process']} */ (transformer.process);
