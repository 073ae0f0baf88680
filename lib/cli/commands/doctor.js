'use strict';

const { examine } = require('../doctor/examine');
const { describeReport } = require('../doctor/print');
const { Exit } = require('../exit');

/** @type {(paths: string[], options: import('../arguments').Options, terminal: import('../terminal').Terminal) => number} */
function run([folder = '.', ...others], { json }, { out }) {
  if (others.length > 0) throw new Error('doctor takes at most one folder.');
  const report = examine(folder);
  out.print(json ? JSON.stringify(report, null, 2) : describeReport(report, out.colors));
  return report.findings.some(({ needsAction }) => needsAction) ? Exit.FINDINGS : Exit.OK;
}

module.exports = { run };
