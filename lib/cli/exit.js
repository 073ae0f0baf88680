'use strict';

/** As with `diff` and `grep`: 1 is an answer, and 2 means that there is no complete answer. */
const Exit = { OK: 0, FINDINGS: 1, TROUBLE: 2 };

/** @type {(findings: number, skipped: number) => number} */
const exitCode = (findings, skipped) => (skipped > 0 ? Exit.TROUBLE : findings > 0 ? Exit.FINDINGS : Exit.OK);

module.exports = { Exit, exitCode };
