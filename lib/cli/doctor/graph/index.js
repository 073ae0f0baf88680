'use strict';

// Which package depends on which: once as the lockfile says, and once as node_modules has it.

const path = require('path');
const { readJson, readYaml } = require('../data');
const { installedGraph, npmGraph } = require('./folders');
const { pnpmGraph } = require('./pnpm');
const { readYarnLock, yarnGraph } = require('./yarn');

/** @typedef {import('./nodes').Graph} Graph */
/** @typedef {{ locked?: Graph, installed?: Graph }} Graphs */

/** @type {(project: import('../project').Project, manager: import('../manager').Manager) => Graph | undefined} */
function lockedGraph(project, { name, lockfile }) {
  if (!lockfile) return undefined;
  const file = path.join(project.root, lockfile);
  if (name === 'npm') return npmGraph(project, readJson(file) ?? {});
  if (name === 'pnpm') return pnpmGraph(readYaml(file) ?? {});
  return name === 'yarn' ? yarnGraph(project, readYarnLock(file) ?? {}) : undefined;
}

/** @type {(project: import('../project').Project, manager: import('../manager').Manager) => Graphs} */
const readGraphs = (project, manager) => ({
  locked: lockedGraph(project, manager),
  installed: installedGraph(project),
});

module.exports = { readGraphs };
