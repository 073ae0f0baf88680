'use strict';

require('./lib/base/node-version');

// Nuxt 2.14 loads its configuration through the package `esm`, which parses whatever is required from there and knows
// no syntax after ES2019. So this file has none, and takes the rest through Node's own `require`.
const nodeRequire = require('module').createRequire(__filename);

/** @type {typeof import('./lib/adapters/webpack/plugin')} */
const { VtcNativePlugin } = nodeRequire('./lib/adapters/webpack/plugin');

module.exports = VtcNativePlugin;
module.exports.VtcNativePlugin = VtcNativePlugin;
module.exports.default = VtcNativePlugin;
