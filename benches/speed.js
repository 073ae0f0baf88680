'use strict';

// Usage: npm run bench -- [part of a row's name]
// Each back end gets a process, in which it and upstream run over the corpus in alternating rounds.

const corpus = require('../__tests__/support/corpus');
const { plainStyles } = require('../__tests__/support/styles');
const { PATHS } = require('./paths');
const { backends, inNewProcess, machine, median, printTable, time } = require('./support');

const [WARM_UP_ROUNDS, ROUNDS] = [3, 11];
const COLD_START = 'a fresh process: require, then the corpus once';

const inputs = { templates: corpus.templates(), components: corpus.components(), styles: plainStyles() };

/** `measure` takes 0 for upstream or 1 for ours, and returns milliseconds. */
function compare(name, count, measure, warmUpRounds) {
  const rounds = [];
  for (let round = -warmUpRounds; round < ROUNDS; round++) {
    const times = [0, 0];
    for (const side of round & 1 ? [1, 0] : [0, 1]) times[side] = measure(side);
    if (round >= 0) rounds.push(times);
  }
  const microseconds = (side) => ((median(rounds.map((times) => times[side])) * 1000) / count).toFixed(1);
  const ratio = median(rounds.map(([theirs, mine]) => theirs / mine)).toFixed(1);
  return { name, upstream: microseconds(0), ours: microseconds(1), ratio };
}

function warm(compilers, { name, run, mode = 'production', input = 'templates' }) {
  process.env.NODE_ENV = mode;
  const files = inputs[input].map(({ source }) => Buffer.from(source));
  const measure = (side) => {
    // Fresh strings, as from a file: the engine has neither hashed nor interned them.
    const sources = files.map((bytes) => bytes.toString());
    return time(() => sources.forEach((source) => run(compilers[side], source, side === 1)));
  };
  return compare(name, files.length, measure, WARM_UP_ROUNDS);
}

function cold() {
  function task(request) {
    const sources = JSON.parse(require('fs').readFileSync(0, 'utf8'));
    const start = process.hrtime.bigint();
    const { compile } = require(request);
    for (const source of sources) compile(source);
    return Number(process.hrtime.bigint() - start) / 1e6;
  }
  const options = {
    input: JSON.stringify(inputs.templates.map(({ source }) => source)),
    env: { NODE_ENV: 'production', VTC_NATIVE_BACKEND: process.env.VTC_NATIVE_BACKEND },
  };
  const measure = (side) => inNewProcess(task, [['vue-template-compiler', '..'][side]], options);
  return compare(COLD_START, inputs.templates.length, measure, 1);
}

/** The rows whose names contain `part`, on this process's back end. */
function measureRows(part) {
  const upstream = { ...require('@vue/compiler-sfc'), ...require('vue-template-compiler') };
  const ours = { ...require('..'), ...require('../sfc') };
  const rows = PATHS.filter(({ name }) => name.includes(part)).map((path) => warm([upstream, ours], path));
  return COLD_START.includes(part) ? [...rows, cold()] : rows;
}

function main(part = '') {
  console.log(`${inputs.templates.length} templates in ${inputs.components.length} components. ${machine()}\n`);
  const task = (part) => require('./speed').measureRows(part);
  const table = [];
  for (const { title, env } of backends()) {
    inNewProcess(task, [part], { env: { ...process.env, ...env } }).forEach(({ name, upstream, ours, ratio }, row) => {
      table[row] ??= { Path: name, 'Upstream, µs': upstream };
      Object.assign(table[row], { [`${title}, µs`]: ours, [`${title}, times upstream`]: ratio });
    });
  }
  printTable(table);
}

module.exports = { measureRows };
if (require.main === module) main(process.argv[2]);
