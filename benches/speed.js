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
const { PATHS } = require('./paths');
const { RIVAL, loadRival, nodeForRival } = require('./rival');
const { backends, inNewProcess, machine, median, printTable, time } = require('./support');
const { WAYS, fiveCalls, fromRival, oneCall } = require('./whole-component');

const [WARM_UP_ROUNDS, ROUNDS] = [2, 8];
const COLD_START = 'a fresh process: require, then the corpus once';

const COMPONENT_ROWS = [
  { name: 'the first corpus', label: 'compileComponent', input: 'wholeComponents' },
  { name: 'the corpus of <script setup>', label: 'A component with <script setup>', input: 'setupComponents' },
];

const loadUpstream = () => ({ ...require('@vue/compiler-sfc'), ...require('vue-template-compiler') });
const loadOurs = () => ({ ...require('..'), ...require('../sfc') });

function compilesUpstream({ source }) {
  try {
    return withEnvironment('production', () => fiveCalls(require('@vue/compiler-sfc'), source));
  } catch {
    return false;
  }
}

const INPUTS = {
  templates: corpus.templates,
  components: corpus.components,
  // Upstream throws on a few, such as those that are written for Vue 3.
  wholeComponents: () => corpus.components().filter(compilesUpstream),
  setupComponents: () => corpus.setupComponents().filter(compilesUpstream),
  styles: plainStyles,
};

/** `measure` takes the number of a side, of which upstream is 0, and returns milliseconds. */
function compare(name, count, sides, measure, warmUpRounds) {
  const all = Array.from({ length: sides }, (_, side) => side);
  const rounds = [];
  for (let round = -warmUpRounds; round < ROUNDS; round++) {
    const times = [];
    // Upstream leaves garbage and cold caches behind, so each of the others follows it as often.
    const order = round % 2 ? [0, ...all.slice(1).reverse()] : all;
    for (const side of order) times[side] = measure(side, round);
    if (round >= 0) rounds.push(times);
  }
  const results = all.map((side) => ({
    microseconds: (median(rounds.map((times) => times[side])) * 1000) / count,
    ratio: median(rounds.map((times) => times[0] / times[side])),
    againstOurs: median(rounds.map((times) => times[side] / times[1])),
  }));
  return { name, count, results };
}

/** A side is a function of one source. */
function warm(sides, { name, mode = 'production', input = 'templates' }) {
  const files = INPUTS[input]().map(({ source }) => source);
  process.env.NODE_ENV = mode;
  const measure = (side, round) => {
    // Upstream remembers which imports a template uses, unless its text is new.
    const varied = (source) =>
      input === 'setupComponents' ? source.replace('<template>', `$&<!--${round}-->`) : source;
    // Fresh strings, as from a file: the engine has neither hashed nor interned them.
    const sources = files.map((source) => Buffer.from(varied(source)).toString());
    return time(() => sources.forEach((source) => sides[side](source)));
  };
  return compare(name, files.length, sides.length, measure, WARM_UP_ROUNDS);
}

/** Each side is a module to load, and the name of a way in `whole-component.js` to give it one source. */
function cold(name, files, sides) {
  function task(request, way) {
    const sources = JSON.parse(require('fs').readFileSync(0, 'utf8'));
    const run = way ? require('./whole-component')[way] : ({ compile }, source) => compile(source);
    const start = process.hrtime.bigint();
    const compiler = require(request);
    for (const source of sources) run(compiler, source);
    return Number(process.hrtime.bigint() - start) / 1e6;
  }
  const options = {
    input: JSON.stringify(files.map(({ source }) => source)),
    env: { NODE_ENV: 'production', VTC_NATIVE_BACKEND: process.env.VTC_NATIVE_BACKEND },
  };
  return compare(name, files.length, sides.length, (side) => inNewProcess(task, sides[side], options), 1);
}

/** The rows whose names contain `part`, on this process's back end. */
function measureRows(part) {
  const compilers = [loadUpstream(), loadOurs()];
  const sidesOf = ({ run }) => compilers.map((compiler, side) => (source) => run(compiler, source, side === 1));
  const rows = PATHS.filter(({ name }) => name.includes(part)).map((it) => warm(sidesOf(it), it));
  const coldSides = [['vue-template-compiler'], ['..']];
  return COLD_START.includes(part) ? [...rows, cold(COLD_START, corpus.templates(), coldSides)] : rows;
}

const evenly = (items, count) =>
  Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]);

/** Upstream's five calls, `compileComponent`, and our own five calls. */
function measureComponents() {
  const sides = WAYS.map(([request, way]) => {
    const [compiler, run] = [require(request), { fiveCalls, oneCall }[way]];
    return (source) => run(compiler, source);
  });
  const rows = COMPONENT_ROWS.map((it) => warm(sides, it));
  const files = evenly([...INPUTS.wholeComponents(), ...INPUTS.setupComponents()], 400);
  return [...rows, cold('a new process: require, then components of both corpora once', files, WAYS)];
}

function measureRival() {
  const [upstream, ours, rival] = [loadUpstream(), loadOurs(), loadRival()];
  const sides = [(it) => fiveCalls(upstream, it), (it) => oneCall(ours, it), (it) => fromRival(rival, it)];
  return warm(sides, COMPONENT_ROWS[1]);
}

/** Runs `task`, which returns rows, in new processes. Each figure becomes the least and the most of those runs. */
function overRuns(runs, task, args, options) {
  const all = Array.from({ length: runs }, () => inNewProcess(task, args, options));
  return all[0].map(({ name, count, results }, row) => {
    const range = (side, key) =>
      [Math.min, Math.max].map((pick) => pick(...all.map((it) => it[row].results[side][key])));
    const sides = results.map((_, side) => ({
      microseconds: range(side, 'microseconds'),
      ratio: range(side, 'ratio'),
      againstOurs: range(side, 'againstOurs'),
    }));
    return { name, count, sides };
  });
}

const show = (range, digits = 0) => [...new Set(range.map((it) => it.toFixed(digits)))].join('–');

/** Returns the addon's rows. */
function printBackends(task, part, runs) {
  const table = [];
  const [addon] = backends().map(({ title, env }) => {
    const rows = overRuns(runs, task, [part], { env: { ...process.env, ...env } });
    rows.forEach(({ name, count, sides: [upstream, { microseconds, ratio }, ourFiveCalls] }, row) => {
      table[row] ??= { Path: name, Files: count, 'Upstream, µs': show(upstream.microseconds) };
      Object.assign(table[row], { [`${title}, µs`]: show(microseconds), [`${title}, times upstream`]: show(ratio, 1) });
      if (ourFiveCalls) table[row][`${title}, times our five calls`] = show(ourFiveCalls.againstOurs, 2);
    });
    return rows;
  });
  if (table.length > 0) printTable(table);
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
    const label = [...PATHS, ...COMPONENT_ROWS].find((it) => it.name === name)?.label;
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
  const rows = printBackends((part) => require('./speed').measureRows(part), part, runs);
  if ('compileComponent'.startsWith(part)) {
    console.log('\ncompileComponent with maps, against the five calls that it stands for:\n');
    rows.push(...printBackends(() => require('./speed').measureComponents(), part, runs));
    printRival(runs);
  }
  if (values.chart) writeChart(rows, runs);
}

module.exports = { measureComponents, measureRival, measureRows };
if (require.main === module) main();
