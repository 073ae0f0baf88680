'use strict';

// Usage: npm run bench -- [part of a row's name]
// Each back end gets a process, in which it and upstream run over the corpus in alternating rounds.

const corpus = require('../__tests__/support/corpus');
const { plainStyles } = require('../__tests__/support/styles');
const { withEnvironment } = require('../__tests__/support/upstream');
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
    microseconds: ((median(rounds.map((times) => times[side])) * 1000) / count).toFixed(1),
    ratio: median(rounds.map((times) => times[0] / times[side])).toFixed(1),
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
  const rows = PATHS.filter(({ name }) => name.includes(part)).map((path) => warm(compilers, path));
  return COLD_START.includes(part) ? [...rows, cold()] : rows;
}

const measureRival = () => warm([loadUpstream(), loadOurs(), loadRival()], WHOLE_COMPONENT);

function printBackends(part) {
  const task = (part) => require('./speed').measureRows(part);
  const table = [];
  for (const { title, env } of backends()) {
    inNewProcess(task, [part], { env: { ...process.env, ...env } }).forEach(({ name, count, results }, row) => {
      const [upstream, { microseconds, ratio }] = results;
      table[row] ??= { Path: name, Files: count, 'Upstream, µs': upstream.microseconds };
      Object.assign(table[row], { [`${title}, µs`]: microseconds, [`${title}, times upstream`]: ratio });
    });
  }
  printTable(table);
}

function printRival() {
  const { results } = inNewProcess(() => require('./speed').measureRival(), [], { node: nodeForRival() });
  const names = ['Upstream', 'vtc-native', `${RIVAL.name} ${RIVAL.version}, compileSfc`];
  console.log(`\nWhole components with <script setup>, on Node ${RIVAL.node}:\n`);
  printTable(results.map((it, side) => ({ Compiler: names[side], µs: it.microseconds, 'Times upstream': it.ratio })));
}

function main(part = '') {
  console.log(`${machine()}\n`);
  printBackends(part);
  if (WHOLE_COMPONENT.name.includes(part)) printRival();
}

module.exports = { measureRival, measureRows };
if (require.main === module) main(process.argv[2]);
