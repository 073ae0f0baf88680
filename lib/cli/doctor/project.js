'use strict';

const fs = require('fs');
const path = require('path');
const picomatch = require('picomatch');
const { search } = require('../glob');
const { readJson, readYaml, record, text } = require('./data');

/** @typedef {import('./data').Data} Data */
/** @typedef {{ folder: string, manifest: Data }} Workspace `folder` is relative to the root, with slashes. */

/**
 * @typedef {object} Project
 * @property {string} root
 * @property {Data} manifest That of the root.
 * @property {Data} [pnpmSettings]
 * @property {Workspace[]} workspaces The root comes first, as `.`.
 */

const MANIFEST = 'package.json';
const PNPM_SETTINGS = 'pnpm-workspace.yaml';
const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];

/** @type {(root: string, file: string) => string} */
const relativeTo = (root, file) => path.relative(root, file).split(path.sep).join('/') || '.';

/** @type {(folder: string) => string[]} It, and each one above it. */
const upFrom = (folder) => (path.dirname(folder) === folder ? [folder] : [folder, ...upFrom(path.dirname(folder))]);

/** @type {(root: string, patterns: unknown) => string[]} */
function findWorkspaces(root, patterns) {
  const globs = (Array.isArray(patterns) ? patterns : []).map(String);
  const manifestsOf = (/** @type {string} */ glob) => path.posix.join(glob.replace(/\\/g, '/'), MANIFEST);
  const isLeftOut = picomatch(globs.filter((it) => it.startsWith('!')).map((it) => manifestsOf(it.slice(1))));
  const files = globs
    .filter((it) => !it.startsWith('!'))
    .map(manifestsOf)
    .flatMap((glob) => search(root, glob, picomatch(glob)))
    .filter(({ failure }) => !failure)
    .map(({ file }) => relativeTo(root, file));
  return files.filter((file) => !isLeftOut(file)).map((file) => path.posix.dirname(file));
}

/** @type {(root: string) => Project} */
function readProject(root) {
  const manifestIn = (/** @type {string} */ folder) => readJson(path.join(root, folder, MANIFEST)) ?? {};
  const manifest = manifestIn('.');
  const pnpmSettings = readYaml(path.join(root, PNPM_SETTINGS));
  const patterns = pnpmSettings?.packages ?? record(manifest.workspaces).packages ?? manifest.workspaces;
  const folders = new Set(['.', ...findWorkspaces(root, patterns).sort()]);
  const workspaces = [...folders].map((folder) => ({ folder, manifest: manifestIn(folder) }));
  return { root, manifest, pnpmSettings, workspaces };
}

/**
 * The package that a folder is in, or the monorepo that lists it.
 * @type {(start: string) => Project}
 */
function findProject(start) {
  if (!fs.existsSync(start)) throw new Error(`There is no folder ${start}.`);
  const [nearest, ...above] = upFrom(fs.realpathSync(start)).filter((folder) =>
    [MANIFEST, PNPM_SETTINGS].some((name) => fs.existsSync(path.join(folder, name))),
  );
  if (!nearest) throw new Error(`Found no ${MANIFEST} in ${path.resolve(start)} or above it.`);
  for (const root of above) {
    const project = readProject(root);
    if (project.workspaces.some(({ folder }) => folder === relativeTo(root, nearest))) return project;
  }
  return readProject(nearest);
}

/** @type {(manifest: Data, sections?: string[]) => { section: string, name: string, spec: string }[]} */
const declarations = (manifest, sections = SECTIONS) =>
  sections.flatMap((section) =>
    Object.entries(record(manifest[section])).map(([name, spec]) => ({ section, name, spec: text(spec) ?? '' })),
  );

/** @type {(workspace: Workspace) => string} */
const manifestFile = ({ folder }) => path.posix.join(folder, MANIFEST);

module.exports = { MANIFEST, PNPM_SETTINGS, declarations, findProject, manifestFile, relativeTo };
