'use strict';

const { execFileSync } = require('child_process');

/**
 * What a script prints in a new Node, after the shell command `before`. The shell stays in between, as a direct child
 * would count the test's own memory in its peak.
 */
const runAlone = (input, before = 'true') =>
  execFileSync('sh', ['-c', `${before} && "$0"; exit $?`, process.execPath], {
    input,
    env: process.env,
    encoding: 'utf8',
  });

/** On Linux, with this much more address space than an idle Node reserves, which differs between its versions. */
function runWithSpareMemory(input, mebibytes) {
  const idle = runAlone(
    `console.log(/VmSize:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1])`,
  );
  return runAlone(input, `ulimit -v ${parseInt(idle, 10) + 1024 * mebibytes}`);
}

module.exports = { runAlone, runWithSpareMemory };
