'use strict';

const path = require('path');
const { isProduction } = require('../../base/environment');
const { versionFlags } = require('../../options/vue-version');
const { versionInstalledFor } = require('../../project/vue');
const { exitCode } = require('../exit');
const { forEachInput } = require('../inputs');
const { Comparison } = require('../verify/comparison');
const { findReference } = require('../verify/find-reference');
const { count, fileLabel, printable } = require('../words');

/** @typedef {import('../terminal').Terminal} Terminal */

/** @type {(file: string, finding: import('../verify/comparison').Finding, channel: Terminal['out']) => void} */
function printFinding(file, { where, ours, theirs, reasons }, { colors, print }) {
  const verdict = reasons ? colors.yellow(`differs on purpose (${reasons.join('; ')})`) : colors.red('differs');
  const firstLine = (/** @type {string} */ text) => printable(text).split('\n', 1)[0];
  print(`${colors.bold(fileLabel(file))}: ${printable(where)} ${verdict}`);
  print(`  ${colors.dim('Vue:       ')} ${firstLine(theirs)}\n  ${colors.dim('vtc-native:')} ${firstLine(ours)}\n`);
}

/** @param {{ ours: number, theirs: number }} milliseconds */
function describeSpeed({ ours, theirs }) {
  const times = `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms`;
  const mode = isProduction() ? 'production' : 'development';
  return `Speed-up: ${(theirs / ours).toFixed(
    1,
  )}x (${times}, ${mode} mode). This is the compiler's time, not a build's.`;
}

/** @type {(installed: string, compared: string) => string} */
const describeOtherVue = (installed, compared) =>
  `Some of the files are built for Vue ${installed}, but were compared for ${compared}. ` +
  'Run verify from the folder of their package, or pass its compiler to --compiler.';

/** @type {(paths: string[], options: import('../arguments').Options, terminal: Terminal) => Promise<number>} */
async function run(paths, options, terminal) {
  const { colors, print } = terminal.out;
  const reference = findReference(options.compiler);
  // Refuses an unsupported Vue once, and not for each file.
  versionFlags(reference.vueVersion);
  const comparison = new Comparison(reference, options);
  if (reference.note) print(`${reference.note}, so it is not used.`);
  print(`Comparing with ${reference.name}${comparison.comparesDiagnostics ? '' : ' (blocks and code only)'}.\n`);

  let [files, differing, deliberate] = [0, 0, 0];
  /** @type {Set<string>} */
  const otherVues = new Set();
  const skipped = await forEachInput(paths.length > 0 ? paths : ['.'], terminal, (input) => {
    const findings = comparison.compare(input);
    for (const finding of findings) printFinding(input.file, finding, terminal.out);
    files++;
    const version = versionInstalledFor(path.dirname(input.file));
    if (version && version !== reference.vueVersion) otherVues.add(version);
    if (findings.some(({ reasons }) => !reasons)) differing++;
    else if (findings.length > 0) deliberate++;
  });

  const totals = [`${files - differing - deliberate} identical`, `${differing} different`];
  if (deliberate > 0) totals.push(`${deliberate} different on purpose`);
  if (skipped.length > 0) totals.push(`${skipped.length} skipped`);
  const code = exitCode(differing, skipped.length);
  print((code ? colors.red : colors.green)(`Compared ${count(files, 'file')}: ${totals.join(', ')}.`));
  for (const version of otherVues) print(colors.yellow(describeOtherVue(version, reference.vueVersion)));
  if (comparison.milliseconds.ours > 0) print(describeSpeed(comparison.milliseconds));
  return code;
}

module.exports = { run };
