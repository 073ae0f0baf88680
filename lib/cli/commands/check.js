'use strict';

const { Component } = require('../../component/component');
const { findProblems, ruleNames } = require('../../component/problems');
const { versionFlags } = require('../../options/vue-version');
const { exitCode } = require('../exit');
const { forEachInput } = require('../inputs');
const { isStrayPage } = require('../pages');
const { printProblems } = require('../print-problems');
const { count } = require('../words');

/**
 * @param {Component} component
 * @param {import('../../component/problem').Problem} problem
 */
function toRecord({ file, positions }, { severity, rule, message, start, end }) {
  const { line: endLine, column: endColumn } = positions.at(end);
  return { file, ...positions.at(start), endLine, endColumn, severity, rule, message };
}

/** @param {string[]} names */
function expectRules(names) {
  const known = ruleNames();
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`No rule is called "${unknown}". The rules are:\n  ${known.join('\n  ')}`);
}

/** @type {(paths: string[], options: import('../arguments').Options, terminal: import('../terminal').Terminal) => Promise<number>} */
async function run(paths, options, terminal) {
  // Refuses an unsupported Vue once, and not for each file.
  versionFlags(options.vueVersion);
  if (options.ignore) expectRules(options.ignore);
  /** @type {ReturnType<typeof toRecord>[][]} */
  const recordsByFile = [];
  let pages = 0;
  const skipped = await forEachInput(paths.length > 0 ? paths : ['.'], terminal, (input) => {
    if (isStrayPage(input)) return void pages++;
    const component = new Component(input, options.vueVersion);
    const problems = findProblems(component, options);
    recordsByFile.push(problems.map((problem) => toRecord(component, problem)));
    if (!options.json) printProblems(component, problems, terminal.out);
  });

  const [files, problems] = [recordsByFile.length, recordsByFile.flat()];
  if (files === 0 && skipped.length === 0) throw new Error('Found only whole HTML pages, and no template to check.');
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const hasTooMany = warnings > (options.maxWarnings ?? Infinity);
  const code = exitCode(errors + Number(hasTooMany), skipped.length);
  const { colors, print } = terminal.out;
  if (options.json) {
    print(JSON.stringify({ files, errors, warnings, problems, skipped }, null, 2));
  } else {
    const totals = [count(errors, 'error'), count(warnings, 'warning')];
    if (skipped.length > 0) totals.push(`${skipped.length} skipped`);
    if (pages > 0) totals.push(`${count(pages, 'HTML page')} left out`);
    print((code ? colors.red : colors.green)(`Checked ${count(files, 'file')}: ${totals.join(', ')}.`));
  }
  if (hasTooMany) terminal.err.print(`Too many warnings: --max-warnings allows ${options.maxWarnings}.`);
  return code;
}

module.exports = { run };
