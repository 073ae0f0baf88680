'use strict';

// Usage: npm run fuzz -- [number of cases] [first case] [--hooks | --scripts | --styles]
// With one of those flags, every case has hooks, is about a component's scripts, or is a style sheet.

const { createCase, createHookedCase, createScriptCase } = require('./cases');
const { judge } = require('./judge');
const { shrink } = require('./shrink');
const { createStyleCase } = require('./styles');

const MAX_FAILURES = 8;
const KINDS = { '--hooks': createHookedCase, '--scripts': createScriptCase, '--styles': createStyleCase };

/** Returns how often each outcome occurred, and the failures, shrunk. */
function fuzz(count, first, { create = createCase, onProgress = () => {} } = {}) {
  const outcomes = {};
  const failures = [];
  for (let number = first; number < first + count && failures.length < MAX_FAILURES; number++) {
    const testCase = create(number);
    const { outcome = 'failure', failure } = judge(testCase);
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    if (failure) {
      const smallest = shrink(testCase, (variant) => judge(variant).failure);
      failures.push({ number, failure: judge(smallest).failure, case: JSON.stringify(smallest) });
    }
    onProgress(number - first + 1, failures.length);
  }
  return { outcomes, failures };
}

if (require.main === module) {
  const [count = 1_000_000, first = 0] = process.argv
    .slice(2)
    .filter((it) => !KINDS[it])
    .map(Number);
  const create = KINDS[process.argv.find((it) => KINDS[it])];
  const onProgress = (done, failed) => done % 50_000 === 0 && console.error(`${done} cases, ${failed} failures`);
  const { outcomes, failures } = fuzz(count, first, { create, onProgress });
  for (const failure of failures) console.log(`Case ${failure.number}: ${failure.failure}\n  ${failure.case}`);
  console.table(outcomes);
  process.exitCode = failures.length > 0 ? 1 : 0;
}

module.exports = { fuzz };
