'use strict';

// Usage: npm run fuzz -- [number of cases] [first case] [--hooks | --scripts | --styles | --output]
// With one of those flags, every case has hooks, is about a component's scripts, or is a style sheet.
// --output takes the cases of --scripts, and only checks that our output parses if the scripts do.

const fs = require('fs');
const { once } = require('events');
const { availableParallelism } = require('os');
const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');
const { createCase, createHookedCase, createScriptCase, createStyleCase } = require('./cases');
const { judge } = require('./judge');
const { shrink } = require('./shrink');

const MAX_FAILURES = 8;
const KINDS = {
  '--hooks': createHookedCase,
  '--scripts': createScriptCase,
  '--styles': createStyleCase,
  '--output': (number) => ({ ...createScriptCase(number), api: 'output' }),
};

/** Most cases throw somewhere, and only the report of a failure shows a stack. */
function withoutStackTraces(run) {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return run();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Returns how often each outcome occurred, and the failures, shrunk. */
function fuzz(count, first, { create = createCase, onProgress = () => {} } = {}) {
  const outcomes = {};
  const failures = [];
  for (let number = first; number < first + count && failures.length < MAX_FAILURES; number++) {
    const testCase = create(number);
    const { outcome = 'failure', failure } = withoutStackTraces(() => judge(testCase));
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    if (failure) {
      const smallest = shrink(testCase, (variant) => judge(variant).failure);
      failures.push({ number, failure: judge(smallest).failure, case: JSON.stringify(smallest) });
    }
    onProgress(number - first + 1, failures.length);
  }
  return { outcomes, failures };
}

/** Runs one share of the cases in a thread, which also sets `NODE_ENV` faster than a process can. */
async function inThread(workerData) {
  const [result] = await once(new Worker(__filename, { workerData }), 'message');
  return result;
}

function runShare({ count, first, kind }) {
  // A thread's console waits for its event loop, which this work blocks.
  const onProgress = (done, failed) =>
    done % 50_000 === 0 && fs.writeSync(2, `${done} of the ${count} cases from ${first}, ${failed} failures\n`);
  parentPort.postMessage(fuzz(count, first, { create: KINDS[kind], onProgress }));
}

async function main(args) {
  const kind = args.find((it) => KINDS[it]);
  const [count = 1_000_000, first = 0] = args.filter((it) => !KINDS[it]).map(Number);
  // Each thread loads every release of Vue and warms it up, which a short run does not earn back.
  const threads = Math.min(availableParallelism(), Math.ceil(count / 20_000));
  const start = (share) => first + Math.round((count * share) / threads);
  const share = (_, at) => inThread({ count: start(at + 1) - start(at), first: start(at), kind });
  const totals = {};
  for (const { outcomes, failures } of await Promise.all(Array.from({ length: threads }, share))) {
    for (const failure of failures) console.log(`Case ${failure.number}: ${failure.failure}\n  ${failure.case}`);
    for (const [outcome, times] of Object.entries(outcomes)) totals[outcome] = (totals[outcome] ?? 0) + times;
  }
  console.table(totals);
  process.exitCode = totals.failure ? 1 : 0;
}

if (require.main === module && isMainThread) main(process.argv.slice(2));
else if (require.main === module) runShare(workerData);

module.exports = { fuzz };
