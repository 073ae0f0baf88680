'use strict';

const { record, text, valueAt } = require('../data');
const { createNode, link } = require('./nodes');

/** @typedef {import('./nodes').Node} Node */

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];

/** `/name/1.0.0_peers` in format 5, `/name@1.0.0(peers)` in 6, and `name@1.0.0(peers)` in 9. */
const KEY = /^\/?((?:@[^/]+\/)?[^@/]+)[@/]([^(_]+)/;

/** @type {(lock: import('../data').Data) => import('./nodes').Graph} */
function pnpmGraph(lock) {
  const snapshots = Object.entries(record(lock.snapshots ?? lock.packages));
  /** @type {Map<string, Node>} */
  const nodes = new Map();
  for (const [key] of snapshots) {
    const [, name = key, version] = KEY.exec(key) ?? [];
    // A package that is not from a registry has these spelt out.
    const stated = record(valueAt(lock, ['packages', lock.snapshots ? key.split('(')[0] : key]));
    const { commit, integrity } = record(stated.resolution);
    nodes.set(key, createNode(text(stated.name) ?? name, text(stated.version) ?? version, text(commit ?? integrity)));
  }

  /** @type {(node: Node, entry: unknown) => Node} */
  function connect(node, entry) {
    for (const [name, value] of SECTIONS.flatMap((section) => Object.entries(record(record(entry)[section])))) {
      const version = text(value) ?? text(record(value).version) ?? '';
      const keys = [`${name}@${version}`, `/${name}@${version}`, `/${name}/${version}`, version];
      link(node, name, keys.map((key) => nodes.get(key)).find(Boolean));
    }
    return node;
  }

  const importers = Object.entries(record(lock.importers ?? { '.': lock }));
  return {
    packages: snapshots.map(([key, entry]) => connect(/** @type {Node} */ (nodes.get(key)), entry)),
    workspaces: new Map(importers.map(([folder, entry]) => [folder, connect(createNode(folder), entry)])),
  };
}

module.exports = { pnpmGraph };
