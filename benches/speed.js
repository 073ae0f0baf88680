'use strict';

// Usage: npm run bench -- [part of a row's name] [--runs 3] [--chart]
// Each back end gets a process, in which it and upstream run over the corpus in alternating rounds.
// With --chart, the addon's results are also drawn into docs/speed.svg.

const fs = require('fs');
const path = require('path');
const { parseArgs } = require('util');
const corpus = require('../__tests__/support/corpus');
const { plainStyles } = require('../__tests__/support/styles');
const { withEnvironment } = require('../__tests__/support/upstream');
const { drawChart } = require('./chart');
const { PATHS, WHOLE_COMPONENT } = require('./paths');
const { RIVAL, loadRival, nodeForRival } = require('./rival');
const { backends, inNewProcess, machine, median, printTable, time } = require('./support');

const [WARM_UP_ROUNDS, ROUNDS] = [3, 11];
const COLD_START = 'a fresh process: require, then the corpus once';

const loadUpstream = () => ({ ...require('@vue/compiler-sfc'), ...require('vue-template-compiler') });
const loadOurs = () => ({ ...require('..'), ...require('../sfc') });

function compilesUpstream({ source }) {
  try {
    return withEnvironment('production', () => WHOLE_COMPONENT.run(require('@vue/compiler-sfc'), source));
  } catch {
    return false;
  }
}

const INPUTS = {
  templates: corpus.templates,
  components: corpus.components,
  // They are written for Vue 3, and Vue 2 throws on a few.
  setupComponents: () => corpus.setupComponents().filter(compilesUpstream),
  styles: plainStyles,
};

/** `measure` takes the number of a side, of which upstream is 0, and returns milliseconds. */
function compare(name, count, sides, measure, warmUpRounds) {
  const order = Array.from({ length: sides }, (_, side) => side);
  const rounds = [];
  for (let round = -warmUpRounds; round < ROUNDS; round++) {
    const times = [];
    for (const side of order.reverse()) times[side] = measure(side, round);
    if (round >= 0) rounds.push(times);
  }
  const results = order.sort().map((side) => ({
    microseconds: (median(rounds.map((times) => times[side])) * 1000) / count,
    ratio: median(rounds.map((times) => times[0] / times[side])),
  }));
  return { name, count, results };
}

function warm(compilers, { name, run, mode = 'production', input = 'templates' }) {
  const files = INPUTS[input]().map(({ source }) => source);
  process.env.NODE_ENV = mode;
  const measure = (side, round) => {
    // Upstream remembers which imports a template uses, unless its text is new.
    const varied = (source) =>
      input === 'setupComponents' ? source.replace('<template>', `$&<!--${round}-->`) : source;
    // Fresh strings, as from a file: the engine has neither hashed nor interned them.
    const sources = files.map((source) => Buffer.from(varied(source)).toString());
    return time(() => sources.forEach((source) => run(compilers[side], source, side === 1)));
  };
  return compare(name, files.length, compilers.length, measure, WARM_UP_ROUNDS);
}

function cold() {
  function task(request) {
    const sources = JSON.parse(require('fs').readFileSync(0, 'utf8'));
    const start = process.hrtime.bigint();
    const { compile } = require(request);
    for (const source of sources) compile(source);
    return Number(process.hrtime.bigint() - start) / 1e6;
  }
  const sources = corpus.templates().map(({ source }) => source);
  const options = {
    input: JSON.stringify(sources),
    env: { NODE_ENV: 'production', VTC_NATIVE_BACKEND: process.env.VTC_NATIVE_BACKEND },
  };
  const measure = (side) => inNewProcess(task, [['vue-template-compiler', '..'][side]], options);
  return compare(COLD_START, sources.length, 2, measure, 1);
}

/** The rows whose names contain `part`, on this process's back end. */
function measureRows(part) {
  const compilers = [loadUpstream(), loadOurs()];
  const rows = PATHS.filter(({ name }) => name.includes(part)).map((it) => warm(compilers, it));
  return COLD_START.includes(part) ? [...rows, cold()] : rows;
}

const measureRival = () => warm([loadUpstream(), loadOurs(), loadRival()], WHOLE_COMPONENT);

/** Runs `task`, which returns rows, in new processes. Each figure becomes the least and the most of those runs. */
function overRuns(runs, task, args, options) {
  const all = Array.from({ length: runs }, () => inNewProcess(task, args, options));
  return all[0].map(({ name, count, results }, row) => {
    const range = (side, key) =>
      [Math.min, Math.max].map((pick) => pick(...all.map((it) => it[row].results[side][key])));
    const sides = results.map((_, side) => ({
      microseconds: range(side, 'microseconds'),
      ratio: range(side, 'ratio'),
    }));
    return { name, count, sides };
  });
}

const show = (range, digits = 0) => [...new Set(range.map((it) => it.toFixed(digits)))].join('–');

/** Returns the addon's rows. */
function printBackends(part, runs) {
  const task = (part) => require('./speed').measureRows(part);
  const table = [];
  const [addon] = backends().map(({ title, env }) => {
    const rows = overRuns(runs, task, [part], { env: { ...process.env, ...env } });
    rows.forEach(({ name, count, sides: [upstream, { microseconds, ratio }] }, row) => {
      table[row] ??= { Path: name, Files: count, 'Upstream, µs': show(upstream.microseconds) };
      Object.assign(table[row], { [`${title}, µs`]: show(microseconds), [`${title}, times upstream`]: show(ratio, 1) });
    });
    return rows;
  });
  printTable(table);
  return addon;
}

function printRival(runs) {
  const [{ sides }] = overRuns(runs, () => [require('./speed').measureRival()], [], { node: nodeForRival() });
  const names = ['Upstream', 'vtc-native', `${RIVAL.name} ${RIVAL.version}, compileSfc`];
  console.log(`\nWhole components with <script setup>, on Node ${RIVAL.node}:\n`);
  printTable(
    sides.map((it, side) => ({
      Compiler: names[side],
      µs: show(it.microseconds),
      'Times upstream': show(it.ratio, 1),
    })),
  );
}

function writeChart(rows, runs) {
  const bars = rows.flatMap(({ name, sides: [, { ratio }] }) => {
    const label = PATHS.find((it) => it.name === name)?.label;
    return label ? { label, least: ratio[0], most: ratio[1] } : [];
  });
  bars.sort((a, b) => a.least - b.least);
  fs.writeFileSync(path.join(__dirname, '../docs/speed.svg'), drawChart(bars, runs));
}

function main() {
  const options = { runs: { type: 'string', default: '1' }, chart: { type: 'boolean' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [part, runs] = [positionals[0] ?? '', Number(values.runs)];
  console.log(`${machine()}\n`);
  const rows = printBackends(part, runs);
  if (values.chart) writeChart(rows, runs);
  if (WHOLE_COMPONENT.name.includes(part)) printRival(runs);
}

module.exports = { measureRival, measureRows };
if (require.main === module) main();
