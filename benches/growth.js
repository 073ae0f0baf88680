'use strict';

// Usage: npm run bench:growth -- [part of a shape's name]
// Each awkward shape at two sizes ten times apart, each run in a new process. Fails if one grows too fast.

const { SHAPES } = require('./shapes');
const { inNewProcess, machine, median, printTable } = require('./support');

const USUAL_SIZE = 10_000;
/** A shape that takes less at the usual size is mostly noise, so it is measured ten times as large. */
const STEADY_MILLISECONDS = 3;
const ROUNDS = 7;
const LIMITS = { ratio: 15, milliseconds: 2000, millisecondsOfListHooks: 15_000, mebibytes: 512 };

/** The first run at this size. A repeat would reuse the memory of a small input, but not of a large one. */
function task(name, size) {
  const { time } = require('./support');
  const compilers = { ...require('..'), ...require('../sfc') };
  const shape = require('./shapes').SHAPES[name];
  shape(compilers, 100)();
  return [time(shape(compilers, size)), process.resourceUsage().maxRSS / 1024];
}

const names = Object.keys(SHAPES).filter((name) => name.includes(process.argv[2] ?? ''));
const rows = names.map((name) => {
  const measure = (size) => inNewProcess(task, [name, size], { timeout: 60_000 });
  const size = measure(USUAL_SIZE)[0] < STEADY_MILLISECONDS ? 10 * USUAL_SIZE : USUAL_SIZE;
  const rounds = Array.from({ length: ROUNDS }, () => [size, 10 * size].map(measure));
  const [small, large] = [0, 1].map((side) => median(rounds.map((round) => round[side][0])));
  const mebibytes = Math.max(...rounds.map(([, [, peak]]) => peak));
  // Those hooks spend their time in a proxy's traps, up to dozens for each element.
  const milliseconds = name.startsWith('hooks: ') ? LIMITS.millisecondsOfListHooks : LIMITS.milliseconds;
  const isWithin = large / small <= LIMITS.ratio && large <= milliseconds && mebibytes <= LIMITS.mebibytes;
  if (!isWithin) process.exitCode = 1;
  return {
    Shape: name,
    Size: size,
    ms: small.toFixed(2),
    'Ten times as large, ms': large.toFixed(2),
    Ratio: (large / small).toFixed(1),
    'Peak, MiB': mebibytes.toFixed(0),
    Within: isWithin ? 'yes' : 'NO',
  };
});
console.log(`${machine()}\nLimits: ${JSON.stringify(LIMITS)}\n`);
printTable(rows);
