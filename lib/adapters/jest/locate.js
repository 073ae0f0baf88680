'use strict';

// Finds the file that a block's `src` or a style sheet's import names.

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const { findPackage } = require('../../project/packages');

/** @typedef {import('./call').JestConfig} JestConfig */

/** @type {(request: string, config: JestConfig) => string[]} By every pattern that matches. */
function mapped(request, { moduleNameMapper = [] }) {
  return moduleNameMapper.flatMap(([pattern, replacements]) => {
    const match = new RegExp(pattern).exec(request);
    return match ? [replacements].flat().map((it) => it.replace(/\$(\d+)/g, (_, group) => match[group] ?? '')) : [];
  });
}

/** @type {(request: string, from: string, config: JestConfig) => string[]} */
function placesOf(request, from, { modulePaths = [] }) {
  const beside = path.resolve(path.dirname(from), request);
  if (request.startsWith('.') || path.isAbsolute(request)) return [beside];
  const bare = request.replace(/^~/, '');
  const [, name = '', rest] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(bare) ?? [];
  // Yarn Plug'n'Play has no folders to search, and a package's `exports` may hide its manifest.
  const installed = findPackage(name, path.dirname(from));
  const folders = [...(createRequire(from).resolve.paths(`${name}/`) ?? []), ...modulePaths];
  return [beside, ...(installed ? [installed.directory + rest] : []), ...folders.map((it) => path.join(it, bare))];
}

const isFile = (/** @type {string} */ file) => fs.existsSync(file) && fs.statSync(file).isFile();

/**
 * Many projects map every style sheet to a stub. So a file beside `from` comes first, and `spellings` has to fit.
 * @param {string} request
 * @param {string} from An absolute path.
 * @param {JestConfig} config
 * @param {(place: string) => string[]} spellings The files that a path may stand for.
 */
function locate(request, from, config, spellings) {
  const firstOf = (/** @type {string[]} */ places) => places.flatMap(spellings).find(isFile);
  const requests = [...mapped(request, config), ...mapped(request.replace(/^~/, ''), config), request];
  const found =
    firstOf([path.resolve(path.dirname(from), request)]) ??
    firstOf(requests.flatMap((it) => placesOf(it, from, config)));
  return found && path.normalize(found);
}

/**
 * @param {string} src
 * @param {import('./call').Call} call
 * @param {string[]} extensions Those that `src` may leave out.
 */
function locateSrc(src, { file, config }, extensions) {
  const written = path.extname(src);
  return locate(src, file, config, (place) => [
    ...(path.extname(place) === written ? [place] : []),
    ...extensions.map((extension) => `${place}.${extension}`),
  ]);
}

/**
 * @param {string} src
 * @param {import('./call').Call} call
 * @param {string[]} extensions
 */
function loadSrc(src, call, extensions) {
  const filename = locateSrc(src, call, extensions);
  if (filename) return { filename, source: fs.readFileSync(filename, 'utf8').replace(/^\uFEFF/, '') };
  const component = path.relative('', call.file);
  throw new Error(`${component} has src="${src}", which leads to no file, with or without moduleNameMapper.`);
}

module.exports = { loadSrc, locate, locateSrc };
