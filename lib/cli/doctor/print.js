'use strict';

const yaml = require('yaml');
const { count, printable } = require('../words');
const { label } = require('./copies');

/** @typedef {import('./examine').Report} Report */
/** @typedef {import('./remedies').Edit} Edit */
/** @typedef {import('../terminal').Colors} Colors */

/** postcss 7 can have a hundred dependents. */
const LONGEST_LIST = 6;

const indent = (/** @type {string[]} */ lines) => lines.map((line) => `  ${line}`);

/** @param {string[]} names */
function list(names) {
  const more = names.length > LONGEST_LIST ? ` and ${names.length - LONGEST_LIST} more` : '';
  return names.slice(0, LONGEST_LIST).join(', ') + more;
}

/** @type {(report: Report) => string[]} */
function describeSetUp({ version, backend, root, packageManager: manager }) {
  const backendTitle = { addon: 'the addon', wasm: 'WebAssembly' }[backend ?? ''] ?? 'no back end';
  const managerVersion = manager.version ?? '(version not known, so the newest is assumed)';
  return [
    `vtc-native ${version}, on ${backendTitle}`,
    `Project: ${root}`,
    `Package manager: ${manager.name} ${managerVersion}, with ${manager.lockfile ?? 'no lockfile'}`,
  ];
}

/** @type {(tool: import('./tools').Tool) => string[]} */
const describeTool = ({ name, version, isSupported, advice, page }) => [
  `${version ? `${name} ${version}` : name}${isSupported ? '' : ' is not supported'}`,
  ...indent(page ? [advice, `See docs/${page} in the vtc-native package.`] : [advice]),
];

/** @type {(workspace: import('./examine').Workspace) => string[]} */
const describeWorkspace = ({ folder, vue, tools }) => [
  `${folder === '.' ? 'The root' : folder}: ${vue ? `Vue ${vue}` : 'no Vue'}`,
  ...indent(tools.flatMap(describeTool)),
];

/** @type {(copy: import('./copies').Copy) => string} */
function describeCopy(copy) {
  const { isLocked, isInstalled, dependents, through } = copy;
  const state = [isLocked && 'locked', isInstalled && 'installed'].filter(Boolean).join(' and ');
  const cause = dependents.length > 0 ? `, for ${list(dependents)}` : '';
  return `${label(copy)} is ${state}${cause}${through.length > 0 ? `, through ${list(through)}` : ''}`;
}

/** @type {(edit: Edit) => string[]} */
function describeEdit({ file, keys, value, copyOf }) {
  if (copyOf) return [`Copy ${copyOf} to ${file}, in place of the file that is there.`];
  const quoted = keys.map((key) => JSON.stringify(key));
  if (value === undefined) return [`In ${file}, delete the entry ${quoted.join(' > ')}.`];
  const [outermost, ...inner] = keys;
  const nested = inner.reduceRight((/** @type {unknown} */ it, key) => ({ [key]: it }), value);
  const text = file.endsWith('.yaml')
    ? yaml.stringify({ [outermost]: nested }, { lineWidth: 0 }).trimEnd()
    : quoted.reduceRight(
        (it, key, index) => (index > 0 ? `{ ${key}: ${it} }` : `${key}: ${it}`),
        JSON.stringify(value),
      );
  return [`In ${file}, set this, and keep the other entries:`, ...indent(text.split('\n'))];
}

/** @type {(finding: import('./findings').Finding, colors: Colors) => string} */
function describeFinding({ needsAction, message, copies, edits }, colors) {
  const details = indent([...copies.map(describeCopy), ...edits.flatMap(describeEdit)]);
  const kind = needsAction ? colors.red('To do') : colors.yellow('Note');
  return `${kind}: ${paragraph([message, ...details])}`;
}

const paragraph = (/** @type {string[]} */ lines) => printable(lines.join('\n'));

/** @type {(report: Report, colors: Colors) => string} */
function describeReport(report, colors) {
  const { workspaces, findings, commands } = report;
  const todo = findings.filter(({ needsAction }) => needsAction);
  const paragraphs = [
    paragraph(describeSetUp(report)),
    paragraph(workspaces.flatMap(describeWorkspace)),
    ...findings.map((finding) => describeFinding(finding, colors)),
  ];
  if (todo.some(({ code }) => code === 'real-package') && workspaces.some(({ vue }) => vue?.startsWith('2.6.'))) {
    paragraphs.push('Run "vtc-native verify" first. Afterwards, Vue 2.6 has no compiler to compare with.');
  }
  const lead = todo.some(({ edits }) => edits.length > 0) ? 'After the edits, run' : 'Run';
  if (commands.length > 0) paragraphs.push(paragraph([`${lead} this in the project's root:`, ...indent(commands)]));
  const verdict =
    todo.length > 0 ? colors.red(`${count(todo.length, 'thing')} to do.`) : colors.green('Nothing to do.');
  const hasRecipes = workspaces.some(({ tools }) => tools.some(({ isSupported }) => isSupported));
  const caveat = hasRecipes ? " The tools' recipes are not counted, as doctor does not read their configuration." : '';
  return [...paragraphs, verdict + caveat].join('\n\n');
}

module.exports = { describeReport };
