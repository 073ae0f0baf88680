'use strict';

const { execFileSync } = require('child_process');
const os = require('os');
const { REMEDY, isModuleFresh } = require('../scripts/wasm-module');

const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** Milliseconds. */
function time(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** Calls `task(...args)` in a new Node process and returns its result. The function may use only `require`. */
function inNewProcess(task, args, { node = process.execPath, flags = [], ...options } = {}) {
  const script = `console.log(JSON.stringify((${task})(...${JSON.stringify(args)})))`;
  return JSON.parse(execFileSync(node, [...flags, '-e', script], { cwd: __dirname, encoding: 'utf8', ...options }));
}

function printTable(rows) {
  const columns = Object.keys(rows[0]);
  const widths = columns.map((column) => Math.max(column.length, ...rows.map((row) => String(row[column]).length)));
  const line = (cells) =>
    `| ${cells.map((cell, at) => String(cell)[at === 0 ? 'padEnd' : 'padStart'](widths[at])).join(' | ')} |`;
  console.log([columns, widths.map((width) => '-'.repeat(width)), ...rows.map(Object.values)].map(line).join('\n'));
}

/** The back ends that can be measured here, each with the environment that forces it. */
function backends() {
  const addon = { title: 'Addon', env: { VTC_NATIVE_BACKEND: 'addon' } };
  if (isModuleFresh('release')) return [addon, { title: 'WebAssembly', env: { VTC_NATIVE_BACKEND: 'wasm' } }];
  console.error(`WebAssembly is left out. To measure it, ${REMEDY}.\n`);
  return [addon];
}

const machine = () =>
  `Node ${process.version}, ${os.platform()} ${os.arch()}, ${os.cpus().length} × ${os.cpus()[0].model.trim()}`;

module.exports = { backends, inNewProcess, machine, median, printTable, time };
