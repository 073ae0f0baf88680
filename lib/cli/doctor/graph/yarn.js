'use strict';

const { parseYaml, readData, record, text, valueAt } = require('../data');
const { declarations } = require('../project');
const { createNode, link, splitDescriptor } = require('./nodes');

/** @typedef {import('../data').Data} Data */
/** @typedef {import('./nodes').Node} Node */

/** Yarn 1 has a format of its own, and later versions use YAML. */
const readYarnLock = (/** @type {string} */ file) =>
  readData(file, (source) => {
    if (/^__metadata:/m.test(source)) return parseYaml(source);
    const { type, object } = require('@yarnpkg/lockfile').parse(source.replace(/\r\n/g, '\n'));
    if (type === 'conflict') throw new Error('it has a merge conflict');
    return object;
  });

/** @type {(name: string, range: unknown) => string} Without what only some versions of Yarn add. */
const descriptorOf = (name, range) => `${name}@${String(range).replace(/^npm:|::.*/g, '')}`;

/** @type {(descriptor: string) => string} */
function publishedName(descriptor) {
  const [name, range] = splitDescriptor(descriptor);
  return /^npm:.+@/.test(range) ? splitDescriptor(range.slice('npm:'.length))[0] : name;
}

/** @type {(project: import('../project').Project, lock: Data) => import('./nodes').Graph} */
function yarnGraph(project, lock) {
  /** @type {Map<string, Node>} */
  const byDescriptor = new Map();
  /** @type {Map<unknown, Node>} Yarn 1's parser lists one object under each of its descriptors. */
  const byEntry = new Map();
  for (const [key, entry] of Object.entries(lock)) {
    if (key === '__metadata' || key.includes('@workspace:')) continue;
    const { resolution, resolved, version } = record(entry);
    const build = text(resolved)?.split('#')[1] ?? /[:#&](?:hash|commit)=(\w+)/.exec(text(resolution) ?? '')?.[1];
    const node = byEntry.get(entry) ?? createNode(publishedName(text(resolution) ?? key), text(version), build);
    byEntry.set(entry, node);
    for (const descriptor of key.split(', ')) byDescriptor.set(descriptorOf(...splitDescriptor(descriptor)), node);
  }

  /** @type {(node: Node, manifest: Data) => Node} */
  function connect(node, manifest) {
    for (const { name, spec } of declarations(manifest)) {
      // From Yarn 2, a range that `resolutions` replaces is not in the lockfile.
      const ranges = [spec, valueAt(project.manifest, ['resolutions', name])];
      link(node, name, ranges.map((range) => byDescriptor.get(descriptorOf(name, range))).find(Boolean));
    }
    return node;
  }

  return {
    packages: [...byEntry].map(([entry, node]) => connect(node, record(entry))),
    workspaces: new Map(project.workspaces.map((it) => [it.folder, connect(createNode(it.folder), it.manifest)])),
  };
}

module.exports = { readYarnLock, yarnGraph };
