'use strict';

const fs = require('fs');
const path = require('path');
const { COMPONENT_UTILS } = require('../../project/packages');
const { isSupported } = require('../../project/releases');
const { OURS, REPLACED, findCopies, isOurs, isPostcss7, isReal, namesOf } = require('./copies');
const { reachable } = require('./graph/nodes');
const { aliasEdits, upgradeEdits } = require('./remedies');
const { isBefore } = require('./versions');

/** @typedef {import('./examine').Facts} Facts */
/** @typedef {import('./graph/nodes').Matcher} Matcher */
/** @typedef {import('./graph/nodes').Node} Node */

/**
 * @typedef {object} Finding
 * @property {string} code
 * @property {boolean} needsAction Not if it is harmless, or if no edit of ours helps.
 * @property {string} message
 * @property {import('./copies').Copy[]} copies
 * @property {import('./remedies').Edit[]} edits
 */

/** @type {(code: string, message: string, rest?: Partial<Finding>) => Finding} */
const todo = (code, message, rest) => ({ code, needsAction: true, message, copies: [], edits: [], ...rest });

/** @type {typeof todo} */
const note = (code, message, rest) => todo(code, message, { ...rest, needsAction: false });

/** @type {(facts: Facts) => string[]} */
const tooOldVues = ({ workspaces }) => [
  ...new Set(workspaces.flatMap(({ vue }) => (vue && isBefore(vue, '3') && !isSupported(vue) ? [vue] : []))),
];

/** @type {(facts: Facts) => Finding[]} */
function setUp(facts) {
  const { backend, graphs, manager } = facts;
  const findings = tooOldVues(facts).map((vue) =>
    todo('old-vue', `Vue ${vue} is too old for ${OURS}. Upgrade it to 2.6.10 or later, and run doctor again.`),
  );
  if (backend.error) findings.push(todo('no-backend', backend.error));
  if (!graphs.locked && !graphs.installed) {
    findings.push(todo('not-installed', 'Nothing is installed or locked. Install, and run doctor again.'));
  }
  if (manager.name === 'bun') findings.push(note('unread-lockfile', "Bun's lockfile is not read, only node_modules."));
  for (const file of manager.otherLockfiles) {
    const message = `${file} is not read, as the project seems to use ${manager.name}. An audit may still read it.`;
    findings.push(note('unread-lockfile', message));
  }
  return findings;
}

/** @type {Matcher} An override reaches only what is asked for under its own name. */
const isRenamed = (node, graph) => namesOf(node, graph).some((name) => name !== node.name);

/** @type {(name: string, facts: Facts) => Finding[]} */
function realPackage(name, facts) {
  const isIt = (/** @type {Node} */ node) => isReal(node) && node.name === name;
  /** @type {Matcher} */
  const isReplaceable = (node, graph) => isIt(node) && !isRenamed(node, graph);
  const copies = findCopies(facts.graphs, isReplaceable);
  const renamed = findCopies(facts.graphs, (node, graph) => isIt(node) && isRenamed(node, graph));
  const message = `The real ${name} is in the project`;
  const findings = [];
  if (renamed.length > 0) {
    findings.push(note('renamed', `${message} under another name. No edit of ours helps.`, { copies: renamed }));
  }
  if (copies.length === 0) return findings;
  if (tooOldVues(facts).length > 0) {
    return [...findings, note('real-package', `${message}. No edit of ours helps until Vue is upgraded.`, { copies })];
  }
  if (copies.every(isLeftOver))
    return [...findings, todo('left-over', `${message}, but nothing needs it.`, { copies })];
  const edits = aliasEdits(name, facts, isReplaceable);
  return [...findings, todo('real-package', `${message}.`, { copies, edits })];
}

const isLeftOver = (/** @type {import('./copies').Copy} */ copy) => !copy.isLocked && copy.dependents.length === 0;

/** @type {(facts: Facts) => Finding[]} */
function postcss7(facts) {
  const isUtils = (/** @type {Node} */ node) => isReal(node) && node.name === COMPONENT_UTILS;
  /** @type {Matcher} */
  const stays = (node, graph) => [...graph.workspaces.values()].some((it) => reachable(it, isUtils).has(node));
  const staying = findCopies(facts.graphs, (node, graph) => isPostcss7(node) && stays(node, graph), isUtils);
  const going = findCopies(facts.graphs, (node, graph) => isPostcss7(node) && !stays(node, graph));
  const findings = [];
  if (going.length > 0) {
    const reason = going.every(isLeftOver) ? 'but nothing needs it' : `and goes with ${COMPONENT_UTILS}`;
    const create = going.every(isLeftOver) || tooOldVues(facts).length === 0 ? todo : note;
    findings.push(create('postcss-7', `postcss 7 is in the project, ${reason}.`, { copies: going }));
  }
  if (staying.length > 0) {
    const message = 'Other packages bring postcss 7. No edit of ours helps: upgrade or remove them.';
    findings.push(note('postcss-7-stays', message, { copies: staying }));
  }
  return findings;
}

/** @type {(name: string, facts: Facts) => Finding[]} */
function otherBuild(name, facts) {
  const { version, build } = facts.source;
  const differs = (/** @type {Node} */ it) =>
    it.version !== version || Boolean(build && it.build && it.build !== build);
  /** @type {Matcher} */
  const isOther = (node, graph) =>
    isOurs(node) && /^\d/.test(node.version) && differs(node) && namesOf(node, graph).includes(name);
  const copies = findCopies(facts.graphs, isOther);
  if (copies.length === 0) return [];
  const message = `The alias ${name} is another version or build than your ${OURS} ${version}.`;
  return [todo('alias-version', message, { copies, edits: upgradeEdits(name, facts, isOther) })];
}

/** @type {(facts: Facts, others: Finding[]) => Finding[]} */
function ignoredOverrides({ overrides, manager }, others) {
  const by = `${manager.name} ${manager.version ?? ''}`.trim();
  const isPlanned = (/** @type {string} */ name) =>
    others.some((it) => it.edits.some(({ keys }) => keys.includes(name)));
  return overrides
    .filter(({ isRead }) => !isRead)
    .map(({ file, keys, name }) => {
      const message = `${by} ignores the override of ${name} under "${keys.slice(0, -1).join('.')}" in ${file}.`;
      // Beside one that works, it may be there for those who use another package manager.
      const isSpare = overrides.some((it) => it.isRead && it.name === name) && !isPlanned(name);
      return isSpare
        ? note('ignored-override', message)
        : todo('ignored-override', message, { edits: [{ file, keys }] });
    });
}

/** @type {(facts: Facts, others: Finding[]) => Finding[]} What the edits of the other findings need first. */
function prerequisites({ project, manager, source }, others) {
  if (others.every(({ edits }) => edits.length === 0)) return [];
  const findings = [];
  if (manager.name === 'npm' && isBefore(manager.version, '9')) {
    const message = `The edits need npm 9 or later, which runs on Node 14 too. Upgrade npm ${manager.version} first.`;
    findings.push(todo('old-npm', message));
  }
  const file = /^file:(.*)/s.exec(source.spec)?.[1];
  if (file && !fs.existsSync(path.resolve(project.root, file))) {
    findings.push(todo('no-tarball', `The edits need the tarball of ${OURS}. Put it at ${file} first.`));
  }
  return findings;
}

/** @type {(facts: Facts) => Finding[]} */
function findAll(facts) {
  const packages = [
    ...REPLACED.flatMap((name) => [...realPackage(name, facts), ...otherBuild(name, facts)]),
    ...postcss7(facts),
  ];
  return [...setUp(facts), ...prerequisites(facts, packages), ...packages, ...ignoredOverrides(facts, packages)];
}

module.exports = { findAll };
