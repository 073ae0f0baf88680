'use strict';

// The edits and commands that put vtc-native in a package's place, for each package manager.

const { isOurs } = require('./copies');
const { valueAt } = require('./data');
const { placesRead } = require('./overrides');
const { MANIFEST, declarations, manifestFile } = require('./project');
const { moveSpec } = require('./source');
const { isBefore } = require('./versions');

/** @typedef {import('./examine').Facts} Facts */
/** @typedef {import('./graph/nodes').Matcher} Matcher */

/**
 * Sets an entry, or with no `value` deletes it. With `copyOf`, the whole file is replaced by that one.
 * @typedef {import('./overrides').Place & { value?: string, copyOf?: string }} Edit
 */

/**
 * npm's override has to agree with the root's own dependency, and a workspace would read its path from the wrong
 * folder. Yarn 1 leaves the project's own dependencies out of its resolutions. The others need only the override.
 * @type {(name: string, facts: Facts) => Edit[]}
 */
function dependencyEdits(name, { project, manager, source }) {
  const isNpm = manager.name === 'npm';
  if (!isNpm && !(manager.name === 'yarn' && isBefore(manager.version, '2'))) return [];
  return project.workspaces.flatMap((workspace) => {
    const [file, isRoot] = [manifestFile(workspace), workspace.folder === '.'];
    const value = isNpm && !isRoot ? undefined : moveSpec(source.spec, '.', workspace.folder);
    const declared = declarations(workspace.manifest).filter((it) => it.name === name);
    if (isNpm && isRoot && declared.length === 0) return [{ file, keys: ['devDependencies', name], value }];
    return declared.filter(({ spec }) => spec !== value).map(({ section }) => ({ file, keys: [section, name], value }));
  });
}

/**
 * npm's `$name` follows the root's dependency. But in a monorepo, npm 10 may fail to resolve it, so the source is
 * spelt out. That in turn fails where a workspace has the package as a peer.
 * @type {(name: string, facts: Facts) => string}
 */
function overrideValue(name, { project, manager, source }) {
  const others = project.workspaces.slice(1);
  const isPeer = others.some(({ manifest }) => valueAt(manifest, ['peerDependencies', name]));
  return manager.name === 'npm' && (others.length === 0 || isPeer) ? `$${name}` : source.spec;
}

/** @type {(name: string, facts: Facts) => Edit[]} */
function overrideEdits(name, facts) {
  const { project, manager, overrides } = facts;
  const value = overrideValue(name, facts);
  const [{ file, keys: section }] = placesRead(project, manager);
  const keys = [...section, name];
  // One for some of the dependents, or for some versions, would win over the new one.
  const rivals = overrides
    .filter((it) => it.isRead && it.name === name && it.value !== value && String(it.keys) !== String(keys))
    .map(({ file, keys }) => ({ file, keys }));
  const isSet = valueAt(file === MANIFEST ? project.manifest : project.pnpmSettings, keys) === value;
  return isSet ? rivals : [...rivals, { file, keys, value }];
}

/** @type {(facts: Facts, isStale: Matcher) => Edit[]} */
function lockfileEdits({ manager, graphs: { locked } }, isStale) {
  const stale = locked?.packages.filter((node) => isStale(node, locked)) ?? [];
  // npm keeps a nested copy whatever overrides it, and an alias whose tarball was overwritten. Then `npm ci` fails.
  const kept = stale.filter((node) => node.isNested || isOurs(node));
  return kept.flatMap(({ lockEntry }) => (lockEntry ? [{ file: String(manager.lockfile), keys: lockEntry }] : []));
}

/** @type {(name: string, facts: Facts, isStale: Matcher) => Edit[]} */
const aliasEdits = (name, facts, isStale) => [
  ...dependencyEdits(name, facts),
  ...overrideEdits(name, facts),
  ...lockfileEdits(facts, isStale),
];

/**
 * From 11, pnpm refuses its lockfile once an override has moved to another tarball, so there the tarball moves.
 * @type {typeof aliasEdits}
 */
function upgradeEdits(name, facts, isStale) {
  const { manager, overrides, source } = facts;
  const current = overrides.find((it) => it.isRead && it.name === name)?.value;
  const [file, copyOf] = [current, source.spec].map((spec) => /^file:(.*\.tgz)$/s.exec(spec ?? '')?.[1]);
  const isPinned = manager.name === 'pnpm' && !isBefore(manager.version, '11');
  return isPinned && file && copyOf && file !== copyOf
    ? [{ file, keys: [], copyOf }]
    : aliasEdits(name, facts, isStale);
}

/** @type {(manager: import('./manager').Manager) => string[]} They leave nothing of an old copy in node_modules. */
function installCommands({ name }) {
  if (name === 'pnpm') return ['pnpm install --no-frozen-lockfile --config.modules-cache-max-age=0'];
  return name === 'npm' ? ['npm install --package-lock-only', 'npm ci'] : [`${name} install`];
}

module.exports = { aliasEdits, installCommands, upgradeEdits };
