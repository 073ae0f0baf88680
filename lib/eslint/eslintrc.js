'use strict';

// An `.eslintrc` can extend any file, but it loads a plugin only as a package called `eslint-plugin-*`. Answering to
// that name spares users a second install, which they would have to keep in step with this one.

const Module = require('module');
const path = require('path');
const { name } = require('../../package.json');
const { resolveFrom } = require('../project/packages');
const { configs } = require('./plugin');

/** @typedef {(request: string, parent: { filename?: string } | undefined, ...rest: unknown[]) => string} Resolve */

const loader = /** @type {typeof Module & { _resolveFilename: Resolve }} */ (Module);
const resolveFilename = loader._resolveFilename;

/** @type {Resolve} */
loader._resolveFilename = function (request, parent, ...rest) {
  if (request !== `eslint-plugin-${name}`) return resolveFilename.call(this, request, parent, ...rest);
  // An editor lints several projects in one process, and each has its own copy.
  const installed = parent?.filename && resolveFrom(`${name}/eslint`, [path.dirname(parent.filename)]);
  return installed || path.join(__dirname, '../../eslint.js');
};

const { rules, settings } = configs.recommended;

module.exports = {
  plugins: [name],
  overrides: [{ files: ['*.vue'], parser: require.resolve('./parser'), rules, settings }],
};
