'use strict';

// The first loader of a job in a worker of thread-loader.

const { readOptions } = require('../shared/options');
const { register } = require('./loaders');

/** @this {import('./tool-types').LoaderContext} */
exports.pitch = function () {
  register(readOptions('vtc-native/webpack', this.query));
  // It leaves no trace, since vue-loader hashes the list of loaders into server code.
  this.loaders.splice(this.loaderIndex, 1);
};
