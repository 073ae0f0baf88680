'use strict';

const { createHash } = require('crypto');
const fs = require('fs');
const path = require('path');
const { version } = require('../../package.json');
const { vueVersionOf } = require('../project/vue');

const LOCKFILES = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'];

/** @type {(folder: string) => string[]} */
function nearestLockfiles(folder) {
  const found = LOCKFILES.map((name) => path.join(folder, name)).filter((file) => fs.existsSync(file));
  return found.length > 0 || path.dirname(folder) === folder ? found : nearestLockfiles(path.dirname(folder));
}

/**
 * A version that changes with the project's Vue. `eslint --cache` keeps a result while the file and the config stay
 * the same, so this goes into the config. One config serves all workspaces, and only the lockfile tells of their Vues.
 */
function installedVersion() {
  const hash = createHash('sha256').update(vueVersionOf());
  for (const file of nearestLockfiles(process.cwd())) hash.update(fs.readFileSync(file));
  return `${version}+${hash.digest('hex').slice(0, 12)}`;
}

module.exports = { installedVersion };
