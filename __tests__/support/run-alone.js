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

module.exports = { runAlone };
