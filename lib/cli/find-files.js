'use strict';

const fs = require('fs');
const path = require('path');
const { globSync, isDynamicPattern } = require('tinyglobby');

/**
 * A path to report on. One with a `failure` cannot be read.
 * @typedef {{ file: string, isNamed: boolean, failure?: unknown }} Entry
 */

const isTemplateFile = (/** @type {string} */ file) => /\.(vue|html)$/i.test(file);

/** @type {(directory: string, pattern: string) => Entry[]} */
function search(directory, pattern) {
  /** @type {Entry[]} */
  const entries = [];
  /**
   * tinyglobby passes over unreadable folders and broken links in silence.
   * @type {(call: Function, matters: (file: string) => boolean) => any}
   */
  const noting = (call, matters) => (/** @type {string} */ file, /** @type {unknown} */ options) => {
    try {
      return call(file, options);
    } catch (failure) {
      if (matters(file)) entries.push({ file, isNamed: false, failure });
      throw failure;
    }
  };
  // A folder that matches is searched, as when a shell expands the glob.
  const files = globSync([pattern, `${pattern}/**`], {
    cwd: directory,
    absolute: true,
    ignore: pattern.includes('node_modules') ? [] : ['**/node_modules/**'],
    fs: { readdirSync: noting(fs.readdirSync, () => true), realpathSync: noting(fs.realpathSync, isTemplateFile) },
  });
  for (const file of files.filter(isTemplateFile)) entries.push({ file, isNamed: false });
  return entries.sort((a, b) => (a.file < b.file ? -1 : 1));
}

/**
 * Searches from the glob's fixed folders, so that a node_modules among them is not left out.
 * @param {string} glob
 */
function searchGlob(glob) {
  const parts = glob.replaceAll(path.sep, '/').split('/');
  const fixed = parts.findIndex((part) => part.includes('{') || (part !== '' && isDynamicPattern(part)));
  const directory = fixed > 0 ? `${parts.slice(0, fixed).join('/')}/` : '.';
  return fs.existsSync(directory) ? search(directory, parts.slice(Math.max(fixed, 0)).join('/')) : [];
}

/** @type {(argument: string) => Entry[]} */
function expand(argument) {
  /** @type {(failure: unknown) => Entry[]} */
  const refuse = (failure) => [{ file: argument, isNamed: true, failure }];
  const orRefuse = (/** @type {Entry[]} */ entries) => (entries.length > 0 ? entries : refuse('no .vue or .html file'));
  let stats;
  try {
    stats = fs.statSync(argument);
  } catch (failure) {
    // An existing path wins, as names such as `[id].vue` look like globs.
    return argument && isDynamicPattern(argument) ? orRefuse(searchGlob(argument)) : refuse(failure);
  }
  if (stats.isDirectory()) return orRefuse(search(argument, '**'));
  return isTemplateFile(argument) ? [{ file: argument, isNamed: true }] : refuse('not a .vue or .html file');
}

/** @param {string} file */
function displayName(file) {
  const relative = path.relative('.', file);
  return relative.startsWith(`..${path.sep}`) ? path.resolve(file) : relative || '.';
}

/**
 * Each file once, in the order of the arguments.
 * @param {string[]} paths Files, folders and globs.
 */
function findFiles(paths) {
  /** @type {Map<string, Entry>} */
  const byName = new Map();
  for (const entry of paths.flatMap(expand)) {
    const file = displayName(entry.file);
    if (entry.isNamed || !byName.has(file)) byName.set(file, { ...entry, file });
  }
  return [...byName.values()];
}

module.exports = { findFiles };
