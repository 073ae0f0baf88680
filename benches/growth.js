'use strict';

// Each awkward shape at two sizes ten times apart, in a process of its own. Fails if one grows too fast.

const { SHAPES } = require('./shapes');
const { inNewProcess, machine, printTable } = require('./support');

const [SMALL, LARGE] = [10_000, 100_000];
const LIMITS = { ratio: 15, milliseconds: 2000, mebibytes: 512 };

function task(name, sizes) {
  const { time } = require('./support');
  const compilers = { ...require('..'), ...require('../sfc') };
  const runs = sizes.map((size) => require('./shapes').SHAPES[name](compilers, size));
  runs.forEach((run) => run());
  const mebibytes = process.resourceUsage().maxRSS / 1024;
  const rounds = Array.from({ length: 7 }, () => runs.map((run) => (globalThis.gc(), time(run))));
  return [...runs.map((_, at) => Math.min(...rounds.map((times) => times[at]))), mebibytes];
}

const rows = Object.keys(SHAPES).map((name) => {
  const [small, large, mebibytes] = inNewProcess(task, [name, [SMALL, LARGE]], {
    flags: ['--expose-gc'],
    timeout: 60_000,
  });
  const isWithin = large / small <= LIMITS.ratio && large <= LIMITS.milliseconds && mebibytes <= LIMITS.mebibytes;
  if (!isWithin) process.exitCode = 1;
  return {
    Shape: name,
    [`${SMALL}, ms`]: small.toFixed(2),
    [`${LARGE}, ms`]: large.toFixed(2),
    Ratio: (large / small).toFixed(1),
    'Peak, MiB': mebibytes.toFixed(0),
    Within: isWithin ? 'yes' : 'NO',
  };
});
console.log(`${machine()}\nLimits: ${JSON.stringify(LIMITS)}\n`);
printTable(rows);
