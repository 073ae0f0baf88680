'use strict';

// Where each package manager looks for overrides. None says a word about those in another place.

const { REPLACED } = require('./copies');
const { record, valueAt } = require('./data');
const { MANIFEST, PNPM_SETTINGS, manifestFile } = require('./project');
const { isBefore } = require('./versions');

/** @typedef {import('./manager').Manager} Manager */
/** @typedef {import('./project').Project} Project */
/** @typedef {{ file: string, keys: string[] }} Place */
/** @typedef {Place & { name: string, value: string, isRead: boolean }} Override */

const NPM = { file: MANIFEST, keys: ['overrides'] };
const YARN = { file: MANIFEST, keys: ['resolutions'] };
const OLD_PNPM = { file: MANIFEST, keys: ['pnpm', 'overrides'] };
const PNPM = { file: PNPM_SETTINGS, keys: ['overrides'] };

/** @type {(project: Project, manager: Manager) => Place[]} The first is the one to add to. */
function placesRead({ manifest, pnpmSettings }, { name, version }) {
  const isUsed = (/** @type {Place} */ { keys }) => Object.keys(record(valueAt(manifest, keys))).length > 0;
  if (name === 'npm') return [NPM];
  if (name === 'yarn') return [YARN];
  if (name === 'bun') return isUsed(YARN) && !isUsed(NPM) ? [YARN] : [NPM];
  if (!isBefore(version, '11')) return [PNPM];
  // pnpm 10 reads only one of the two files, so adding to the other could turn off the overrides that are there.
  const readsSettings = !isBefore(version, '10.5.1') && pnpmSettings?.overrides && ![OLD_PNPM, YARN].some(isUsed);
  return readsSettings ? [PNPM] : [OLD_PNPM, YARN];
}

/** @type {(selector: string) => string | undefined} As in `name`, `name@2`, `parent>name` and `parent/name`. */
const targetOf = (selector) => REPLACED.find((name) => new RegExp(`(^|[>/])${name}(@[^/]*)?$`).test(selector));

/** @type {(value: unknown, keys: string[]) => { keys: string[], name: string, value: string }[]} npm's may nest. */
const entriesIn = (value, keys) =>
  Object.entries(record(value)).flatMap(([key, inner]) => {
    if (typeof inner !== 'string') return entriesIn(inner, [...keys, key]);
    const name = targetOf(key === '.' ? keys[keys.length - 1] : key);
    return name ? [{ keys: [...keys, key], name, value: inner }] : [];
  });

/** @type {(project: Project, manager: Manager) => Override[]} Those of the packages that vtc-native replaces. */
function findOverrides(project, manager) {
  const read = placesRead(project, manager);
  const sources = project.workspaces.flatMap((workspace) =>
    [NPM, YARN, OLD_PNPM].map((place) => ({ place, file: manifestFile(workspace), data: workspace.manifest })),
  );
  sources.push({ place: PNPM, file: PNPM.file, data: project.pnpmSettings ?? {} });
  return sources.flatMap(({ place, file, data }) => {
    const isRead = file === place.file && read.includes(place);
    return entriesIn(valueAt(data, place.keys), place.keys).map((entry) => ({ file, ...entry, isRead }));
  });
}

module.exports = { findOverrides, placesRead };
