'use strict';

/** @type {(path: string) => string} As a source map names a file, on Windows too. */
const withSlashes = (path) => (path.includes('\\') ? path.replace(/\\/g, '/') : path);

module.exports = { withSlashes };
