'use strict';

const fs = require('fs');
const path = require('path');

const read = (file) =>
  fs
    .readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Model-written inputs: where Rust and JavaScript part ways, and where upstream goes wrong. */
const traps = read(path.join(__dirname, '../cases/traps.jsonl'));
const faults = read(path.join(__dirname, '../cases/faults.jsonl'));
/** Model-written too, after public bug reports: what Vue gets wrong without a useful word. */
const pitfalls = read(path.join(__dirname, '../cases/pitfalls.jsonl'));
/** Model-written inputs that need a warning, or must not get one. */
const warnings = read(path.join(__dirname, '../cases/warnings.jsonl'));

/** Inputs recorded from Vue's own tests (MIT, Evan You and contributors). They are not kept in this repository. */
const vueSuiteFile = path.join(__dirname, '../../../shared/cases/vue-suite.jsonl');
const vueSuite = fs.existsSync(vueSuiteFile) ? read(vueSuiteFile) : [];

const casesFor = (...apis) => [...traps, ...vueSuite].filter(({ api }) => apis.includes(api));

module.exports = { casesFor, faults, pitfalls, vueSuite, warnings };
