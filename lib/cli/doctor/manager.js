'use strict';

// Which package manager a project uses, from the traces that it leaves.

const fs = require('fs');
const path = require('path');
const { readData, readJson, text, valueAt } = require('./data');
const { MANIFEST } = require('./project');

/** @typedef {import('./project').Project} Project */
/** @typedef {keyof typeof LOCKFILES} Name */

/**
 * @typedef {object} Manager
 * @property {Name} name
 * @property {string} [version] Perhaps only the first of its numbers. If it is missing, the newest is assumed.
 * @property {string} [lockfile]
 * @property {string[]} otherLockfiles
 */

/** npm comes last, as its lockfile is the one that gets made by mistake. */
const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['npm-shrinkwrap.json', 'package-lock.json'],
};
const NAMES = /** @type {Name[]} */ (Object.keys(LOCKFILES));

/** What each leaves in node_modules. */
const STATE_FILES = {
  pnpm: ['.modules.yaml'],
  yarn: ['.yarn-integrity', '.yarn-state.yml'],
  bun: [],
  npm: ['.package-lock.json'],
};

/** @type {(claim: unknown) => { name?: string, version?: string }} From `pnpm@9.1.0+sha…` or `pnpm/9.1.0 node/…`. */
function readClaim(claim) {
  const [, name, version] = /^(\w+)(?:[@/]\D*(\d+(?:\.\d+)*))?/.exec(text(claim) ?? '') ?? [];
  return { name, version };
}

/** @type {(root: string, file: string, pattern: RegExp) => string | undefined} */
const matchIn = (root, file, pattern) => text(readData(path.join(root, file), (it) => pattern.exec(it))?.[1]);

/** @type {Record<Name, (root: string) => string | undefined>} */
const VERSION_FROM_TRACES = {
  pnpm(root) {
    const last = matchIn(root, 'node_modules/.modules.yaml', /packageManager\W+pnpm@([\d.]+)/);
    return last ?? { 5: '7', 6: '8' }[matchIn(root, 'pnpm-lock.yaml', /^lockfileVersion: \W?(\d+)/m) ?? ''];
  },
  yarn(root) {
    const pinned = matchIn(root, '.yarnrc.yml', /^yarnPath:.*yarn-(\d+(?:\.\d+)*)/m);
    if (pinned || matchIn(root, 'yarn.lock', /^(# yarn lockfile v1)/m)) return pinned ?? '1';
    const format = matchIn(root, 'yarn.lock', /^__metadata:\s+version: (\d+)/m);
    return format && ({ 4: '2', 5: '3', 6: '3' }[format] ?? '4');
  },
  bun: () => undefined,
  // The one that came with Node, on Windows and elsewhere.
  npm: () =>
    ['node_modules', '../lib/node_modules']
      .map((folder) => text(readJson(path.join(path.dirname(process.execPath), folder, 'npm', MANIFEST))?.version))
      .find(Boolean),
};

/** @type {(project: Project) => Manager} */
function findManager(project) {
  const has = (/** @type {string} */ file) => fs.existsSync(path.join(project.root, file));
  const [pinned, running] = [project.manifest.packageManager, process.env.npm_config_user_agent].map(readClaim);
  const declared = pinned.name ?? valueAt(project.manifest, ['devEngines', 'packageManager', 'name']);
  const locked = NAMES.filter((it) => LOCKFILES[it].some(has));
  const candidates = locked.length > 0 ? locked : NAMES;
  const name =
    NAMES.find((it) => it === declared) ??
    candidates.find((it) => STATE_FILES[it].some((file) => has(`node_modules/${file}`))) ??
    locked[0] ??
    (project.pnpmSettings ? 'pnpm' : NAMES.find((it) => it === running.name) ?? 'npm');
  const claim = [pinned, running].find((it) => it.name === name && it.version);
  return {
    name,
    version: claim?.version ?? VERSION_FROM_TRACES[name](project.root),
    lockfile: LOCKFILES[name].find(has),
    otherLockfiles: locked.filter((it) => it !== name).flatMap((it) => LOCKFILES[it].filter(has)),
  };
}

module.exports = { findManager };
