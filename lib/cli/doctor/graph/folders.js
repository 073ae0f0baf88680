'use strict';

// node_modules, and npm's lockfile, which is a picture of it. In both, a package's folder decides what it sees.

const fs = require('fs');
const path = require('path');
const { readJson, record, text } = require('../data');
const { MANIFEST, declarations, relativeTo } = require('../project');
const { createNode, link, splitDescriptor } = require('./nodes');

/** @typedef {import('../data').Data} Data */
/** @typedef {import('../project').Project} Project */
/** @typedef {import('./nodes').Graph} Graph */
/** @typedef {{ manifest: Data, target?: string, lockEntry?: string[] }} Entry A link has a `target`. */

const { posix } = path;
const NEEDS = ['dependencies', 'optionalDependencies', 'peerDependencies'];

/** @type {(project: Project, entries: Map<string, Entry>) => Graph} */
function graphOf(project, entries) {
  const ownFolders = new Set(project.workspaces.map(({ folder }) => folder));
  for (const { folder, manifest } of project.workspaces) entries.set(folder, { manifest });

  /** @type {Map<string, import('./nodes').Node>} */
  const nodes = new Map();
  for (const [folder, { manifest, target, lockEntry }] of entries) {
    if (target) continue;
    const name = text(manifest.name) ?? folder.replace(/.*node_modules\//, '');
    // What npm packs from one commit may differ from time to time.
    const build = lockEntry && (text(manifest.resolved)?.split('#')[1] ?? text(manifest.integrity));
    const isNested = folder.lastIndexOf('node_modules/') !== 0;
    nodes.set(folder, { ...createNode(name, text(manifest.version), build), lockEntry, isNested });
  }

  /** @type {(name: string, folder: string) => import('./nodes').Node | undefined} */
  function resolve(name, folder) {
    const place = posix.join(folder, 'node_modules', name);
    if (entries.has(place)) return nodes.get(entries.get(place)?.target ?? place);
    return posix.dirname(folder) === folder ? undefined : resolve(name, posix.dirname(folder));
  }

  /** @type {Graph} */
  const graph = { packages: [], workspaces: new Map() };
  for (const [folder, node] of nodes) {
    const isOwn = ownFolders.has(folder);
    const needs = declarations(entries.get(folder)?.manifest ?? {}, isOwn ? [...NEEDS, 'devDependencies'] : NEEDS);
    for (const { name } of needs) link(node, name, resolve(name, folder));
    if (isOwn) graph.workspaces.set(folder, node);
    else graph.packages.push(node);
  }
  return graph;
}

/** @type {(parent: Data, folder: string, keys: string[]) => [string, Entry][]} The nested format of npm 6. */
const nestedEntries = (parent, folder, keys) =>
  Object.entries(record(parent.dependencies)).flatMap(([key, value]) => {
    const [entry, place] = [record(value), posix.join(folder, 'node_modules', key)];
    const locked = text(entry.version) ?? '';
    const [name, version] = locked.startsWith('npm:') ? splitDescriptor(locked.slice('npm:'.length)) : [key, locked];
    const lockEntry = [...keys, 'dependencies', key];
    const manifest = { name, version, dependencies: entry.requires };
    return [[place, { manifest, lockEntry }], ...nestedEntries(entry, place, lockEntry)];
  });

/** @type {(project: Project, lock: Data) => Graph} */
function npmGraph(project, lock) {
  if (!lock.packages) return graphOf(project, new Map(nestedEntries(lock, '.', [])));
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const [folder, value] of Object.entries(record(lock.packages))) {
    const manifest = record(value);
    const target = manifest.link ? text(manifest.resolved) : undefined;
    entries.set(folder || '.', { manifest, target, lockEntry: ['packages', folder] });
  }
  return graphOf(project, entries);
}

/** @type {<T>(read: () => T) => T | undefined} A broken link or half a package is no reason to give up. */
function unlessBroken(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @type {(project: Project) => Graph | undefined} Nothing if no package is installed in a folder. */
function installedGraph(project) {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  const absolute = (/** @type {string} */ folder) => path.resolve(project.root, folder);
  const list = (/** @type {string} */ folder) =>
    unlessBroken(() => fs.readdirSync(absolute(folder), { withFileTypes: true })) ?? [];

  /** @param {string} folder */
  function addPackage(folder) {
    const manifest = unlessBroken(() => readJson(path.join(absolute(folder), MANIFEST)));
    if (manifest) entries.set(folder, { manifest });
  }

  /** @param {string} folder */
  function addLink(folder) {
    const target = unlessBroken(() => relativeTo(project.root, fs.realpathSync(absolute(folder))));
    if (!target) return;
    entries.set(folder, { manifest: {}, target });
    if (!entries.has(target)) addPackage(target);
  }

  /** @param {string} parent A node_modules folder, or a scope in one. */
  function scan(parent) {
    for (const entry of list(parent)) {
      const folder = posix.join(parent, entry.name);
      if (['.pnpm', '.bun', '.store'].includes(entry.name)) {
        for (const { name } of list(folder)) scan(posix.join(folder, name, 'node_modules'));
      } else if (entry.name.startsWith('.')) continue;
      else if (entry.name.startsWith('@')) scan(folder);
      else if (entry.isSymbolicLink()) addLink(folder);
      else {
        addPackage(folder);
        scan(posix.join(folder, 'node_modules'));
      }
    }
  }

  for (const { folder } of project.workspaces) scan(posix.join(folder, 'node_modules'));
  return entries.size > 0 ? graphOf(project, entries) : undefined;
}

module.exports = { installedGraph, npmGraph };
