'use strict';

const { frameOf } = require('../component/problem');
const { fileLabel, hanging } = require('./words');

/**
 * @param {import('../component/component').Component} component
 * @param {import('../component/problems').Problem[]} problems
 * @param {import('./terminal').Channel} channel
 */
function printProblems(component, problems, { colors, print }) {
  for (const problem of problems) {
    const { severity, rule, message } = problem;
    const { line, column } = component.positions.at(problem.start);
    const place = colors.bold(`${fileLabel(component.file)}:${line}:${column}`);
    const label = severity === 'error' ? colors.red(severity) : colors.yellow(severity);
    const name = rule ? ` ${colors.dim(`[${rule}]`)}` : '';
    print(`${place}: ${label}: ${hanging(message)}${name}\n${frameOf(component, problem, colors)}\n`);
  }
}

module.exports = { printProblems };
