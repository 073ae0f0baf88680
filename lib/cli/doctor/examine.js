'use strict';

const { findBackend } = require('../../backend/load');
const { version } = require('../../../package.json');
const { isSupported } = require('../../project/releases');
const { messageOf } = require('../words');
const { findAll } = require('./findings');
const { readGraphs } = require('./graph');
const { findManager } = require('./manager');
const { findOverrides } = require('./overrides');
const { findProject } = require('./project');
const { installCommands } = require('./remedies');
const { findSource } = require('./source');
const { findTools } = require('./tools');

/** @typedef {import('./graph').Graphs} Graphs */
/** @typedef {{ name?: string, error?: string }} Backend */
/** @typedef {{ folder: string, vue?: string, tools: import('./tools').Tool[] }} Workspace */

/**
 * @typedef {object} Facts
 * @property {Backend} backend
 * @property {import('./project').Project} project
 * @property {import('./manager').Manager} manager
 * @property {Graphs} graphs
 * @property {import('./overrides').Override[]} overrides
 * @property {import('./source').Source} source
 * @property {Workspace[]} workspaces
 */

/** @typedef {ReturnType<typeof examine>} Report */

/** @returns {Backend} */
function tryBackend() {
  try {
    return { name: findBackend().name };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** @type {(workspace: import('./project').Workspace, graphs: Graphs) => Workspace} */
function describeWorkspace({ folder, manifest }, { installed, locked }) {
  const [own, root] = [folder, '.'].map((it) => [installed, locked].map((graph) => graph?.workspaces.get(it)));
  /** @type {(name: string, nodes?: (import('./graph/nodes').Node | undefined)[]) => string | undefined} */
  const versionOf = (name, nodes = own) => nodes.map((it) => it?.dependencies.get(name)?.version).find(Boolean);
  // Nuxt and the like bring Vue along. A tool's own Vue 3 or ancient Vue 2 says nothing about the app.
  const dependencies = own.flatMap((node) => [...(node?.dependencies.values() ?? [])]);
  const indirect = [...dependencies, ...dependencies.flatMap((it) => [...it.dependencies.values()])];
  const brought = indirect.map((it) => it.dependencies.get('vue')?.version).find(isSupported);
  const vue = versionOf('vue') ?? versionOf('vue', root) ?? brought;
  return { folder, vue, tools: findTools(manifest, versionOf, vue) };
}

/** The findings that end with an install. */
const NEED_INSTALL = ['not-installed', 'real-package', 'left-over', 'alias-version', 'postcss-7'];

/** @param {string} folder */
function examine(folder) {
  const project = findProject(folder);
  const manager = findManager(project);
  const graphs = readGraphs(project, manager);
  const workspaces = project.workspaces.map((workspace) => describeWorkspace(workspace, graphs));
  const [backend, overrides, source] = [tryBackend(), findOverrides(project, manager), findSource(project, graphs)];
  const findings = findAll({ backend, project, manager, graphs, overrides, source, workspaces });
  const needsInstall = findings.some(({ code, needsAction }) => needsAction && NEED_INSTALL.includes(code));
  return {
    version,
    backend: backend.name,
    root: project.root,
    packageManager: { name: manager.name, version: manager.version, lockfile: manager.lockfile },
    workspaces,
    findings,
    commands: needsInstall ? installCommands(manager) : [],
  };
}

module.exports = { examine };
