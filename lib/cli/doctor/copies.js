'use strict';

// The copies of the packages that audits report, and of vtc-native in their place.

const { COMPONENT_UTILS } = require('../../project/packages');
const { reachable } = require('./graph/nodes');
const { MANIFEST } = require('./project');

/** @typedef {import('./graph/nodes').Graph} Graph */
/** @typedef {import('./graph/nodes').Node} Node */

/**
 * @typedef {object} Copy
 * @property {string} name
 * @property {string} version
 * @property {boolean} isLocked
 * @property {boolean} isInstalled
 * @property {string[]} dependents The packages and the project's manifests that ask for it.
 * @property {string[]} through The project's own dependencies that lead to it, apart from those.
 */

const OURS = 'vtc-native';
const REPLACED = ['vue-template-compiler', COMPONENT_UTILS];

/** Some lockfiles do not name what a tarball holds. But neither of Vue's packages has had a version 2.8 or 2.9. */
const isOurs = (/** @type {Node} */ { name, version }) =>
  name === OURS || (REPLACED.includes(name) && /^2\.([89]|\d\d)/.test(version));

/** @type {(node: Node) => boolean} npm 6 locks a tarball with its path for a version. */
const isReal = (node) => REPLACED.includes(node.name) && /^\d/.test(node.version) && !isOurs(node);

const isPostcss7 = (/** @type {Node} */ { name, version }) => name === 'postcss' && version.startsWith('7.');

/**
 * Each version of the packages that match, once. A way through a package that matches `isCut` does not count.
 * @param {import('./graph').Graphs} graphs
 * @param {import('./graph/nodes').Matcher} matches
 * @param {(node: Node) => boolean} [isCut]
 * @returns {Copy[]}
 */
function findCopies({ locked, installed }, matches, isCut = () => false) {
  /** @type {Map<string, Copy>} */
  const copies = new Map();
  for (const graph of [locked, installed]) {
    if (!graph) continue;
    const nodes = graph.packages.filter((node) => matches(node, graph));
    const ways = nodes.length > 0 ? waysInto(graph, isCut) : [];
    for (const node of nodes) {
      const { name, version } = node;
      const known = copies.get(label(node));
      const dependents = union(known?.dependents, dependentsOf(node, graph, isCut));
      const starts = ways.filter(({ start, found }) => start !== node && found.has(node)).map((it) => label(it.start));
      copies.set(label(node), {
        name,
        version,
        isLocked: graph === locked || Boolean(known?.isLocked),
        isInstalled: graph === installed,
        dependents,
        through: union(known?.through, starts).filter((it) => !dependents.includes(it)),
      });
    }
  }
  return [...copies.values()].sort((a, b) => label(a).localeCompare(label(b), 'en', { numeric: true }));
}

const label = (/** @type {{ name: string, version: string }} */ { name, version }) => `${name} ${version}`;

/** @type {(a: string[] | undefined, b: string[]) => string[]} */
const union = (a = [], b) => [...new Set([...a, ...b])].sort();

/** @type {(graph: Graph, isCut: (node: Node) => boolean) => { start: Node, found: Set<Node> }[]} */
function waysInto(graph, isCut) {
  const own = new Set(graph.workspaces.values());
  const starts = new Set([...own].flatMap((workspace) => [...workspace.dependencies.values()]));
  return [...starts].filter((it) => !own.has(it)).map((start) => ({ start, found: reachable(start, isCut) }));
}

/** @type {(node: Node, graph: Graph, isCut: (node: Node) => boolean) => string[]} */
function dependentsOf(node, graph, isCut) {
  const needsIt = (/** @type {Node} */ it) => [...it.dependencies.values()].includes(node) && !isCut(it);
  const manifests = [...graph.workspaces].filter(([, it]) => needsIt(it)).map(([folder]) => `${folder}/${MANIFEST}`);
  return [...manifests.map((file) => file.replace(/^\.\//, '')), ...graph.packages.filter(needsIt).map(label)];
}

/** @type {(node: Node, graph: Graph) => string[]} The names under which others ask for a package. */
const namesOf = (node, graph) =>
  [...graph.workspaces.values(), ...graph.packages].flatMap(({ dependencies }) =>
    [...dependencies].filter(([, it]) => it === node).map(([name]) => name),
  );

module.exports = { OURS, REPLACED, findCopies, isOurs, isPostcss7, isReal, label, namesOf };
