'use strict';

/**
 * @typedef {object} Node
 * @property {string} name The published one, where the lockfile records it.
 * @property {string} version
 * @property {Map<string, Node>} dependencies By the names that this package knows them by.
 * @property {string} [build] The hash or commit in a lockfile, which tells tarballs of one version apart.
 * @property {string[]} [lockEntry] The keys that lead to it in npm's lockfile.
 * @property {boolean} [isNested] Whether that has it below the top of the tree.
 */

/** @typedef {{ packages: Node[], workspaces: Map<string, Node> }} Graph The workspaces are listed by folder. */
/** @typedef {(node: Node, graph: Graph) => boolean} Matcher */

/** @type {(name: string, version?: string, build?: string) => Node} */
const createNode = (name, version = '', build = undefined) => ({ name, version, build, dependencies: new Map() });

/** @type {(node: Node, name: string, dependency: Node | undefined) => void} */
function link(node, name, dependency) {
  if (dependency) node.dependencies.set(name, dependency);
}

/** @type {(start: Node, isEnd: (node: Node) => boolean) => Set<Node>} With `start` itself. */
function reachable(start, isEnd) {
  const found = new Set([start]);
  for (const node of found) if (!isEnd(node)) for (const next of node.dependencies.values()) found.add(next);
  return found;
}

/** @type {(descriptor: string) => [name: string, range: string]} Splits `@scope/name@range`. */
function splitDescriptor(descriptor) {
  const at = descriptor.indexOf('@', 1);
  return at < 0 ? [descriptor, ''] : [descriptor.slice(0, at), descriptor.slice(at + 1)];
}

module.exports = { createNode, link, reachable, splitDescriptor };
