'use strict';

// Usage: npm run fuzz -- [number of cases] [first case] [--hooks | --styles]
// With --hooks, every case has hooks. With --styles, every case is a style sheet.

const { createCase, createHookedCase } = require('./cases');
const { judge } = require('./judge');
const { shrink } = require('./shrink');
const { createStyleCase } = require('./styles');

const MAX_FAILURES = 8;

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
    .filter((it) => !it.startsWith('--'))
    .map(Number);
  const kinds = { '--hooks': createHookedCase, '--styles': createStyleCase };
  const create = kinds[process.argv.find((it) => Object.hasOwn(kinds, it))] ?? createCase;
  const onProgress = (done, failed) => done % 50_000 === 0 && console.error(`${done} cases, ${failed} failures`);
  const { outcomes, failures } = fuzz(count, first, { create, onProgress });
  for (const failure of failures) console.log(`Case ${failure.number}: ${failure.failure}\n  ${failure.case}`);
  console.table(outcomes);
  process.exitCode = failures.length > 0 ? 1 : 0;
}

module.exports = { fuzz };
