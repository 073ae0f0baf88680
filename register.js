'use strict';

require('./lib/base/node-version');

// For `node --require vtc-native/register`. See webpack.js for why this is not a plain `require`.
require('module').createRequire(__filename)('./lib/adapters/webpack/loaders').register();
