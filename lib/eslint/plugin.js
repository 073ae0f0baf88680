'use strict';

const { name, version } = require('../../package.json');
const { Component } = require('../component/component');
const { findProblems, ruleNames } = require('../component/problems');
const { withoutDisabled } = require('./directives');
const parser = require('./parser');

/** @typedef {import('eslint').Rule.RuleContext} Context */
/** @typedef {{ ruleId: string, message: string, loc: import('eslint').AST.SourceLocation }} Report */

const COMPILE_ERROR = 'compile-error';
const idOf = (/** @type {string} */ rule) => `${name}/${rule}`;

/** @type {(context: Context) => Report[]} */
function check({ filename: file, sourceCode: { text }, settings }) {
  const { ssr, vueVersion, whitespace } = Object(settings[name]);
  const component = new Component({ file, text, isComponent: /\.vue$/i.test(file) }, vueVersion);
  const place = (/** @type {number} */ offset) => {
    const { line, column } = component.positions.at(offset);
    return { line, column: column - 1 };
  };
  return findProblems(component, { ssr, whitespace }).map(({ rule = COMPILE_ERROR, message, start, end }) => ({
    ruleId: idOf(rule),
    message,
    loc: { start: place(start), end: place(end) },
  }));
}

/** @type {(context: Context) => Report[]} A file that cannot be checked must not end the whole run. */
function reportsFor(context) {
  try {
    const reports = check(context);
    return context.languageOptions.parser === parser ? withoutDisabled(reports, context.sourceCode) : reports;
  } catch (/** @type {any} */ error) {
    const start = { line: 1, column: 0 };
    const message = `This file cannot be checked: ${error.message}`;
    return [{ ruleId: idOf(COMPILE_ERROR), message, loc: { start, end: start } }];
  }
}

/** @type {WeakMap<object, Report[]>} All rules share one compilation of a file. */
const reportsBySource = new WeakMap();

/** @type {(rule: string) => import('eslint').Rule.RuleModule} */
const createRule = (rule) => ({
  meta: { type: 'problem', schema: [], docs: { description: `See "${rule}" in the manual of ${name}.` } },
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      if (!/\.(vue|html)$/i.test(filename)) return;
      const reports = reportsBySource.get(sourceCode) ?? reportsFor(context);
      reportsBySource.set(sourceCode, reports);
      for (const { ruleId, message, loc } of reports) if (ruleId === idOf(rule)) context.report({ message, loc });
    },
  }),
});

const rules = [COMPILE_ERROR, ...ruleNames()];

const plugin = {
  meta: { name, version },
  rules: Object.fromEntries(rules.map((rule) => [rule, createRule(rule)])),
  configs: { recommended: {} },
};

plugin.configs.recommended = {
  name: idOf('recommended'),
  files: ['**/*.vue'],
  plugins: { [name]: plugin },
  languageOptions: { parser },
  rules: Object.fromEntries(rules.map((rule) => [idOf(rule), rule === COMPILE_ERROR ? 'error' : 'warn'])),
};

module.exports = plugin;
