'use strict';

const { name } = require('../../package.json');
const { Component } = require('../component/component');
const { findProblems, ruleNames } = require('../component/problems');
const { withoutDisabled } = require('./directives');
const { installedVersion } = require('./installation');
const parser = require('./parser');

/** @typedef {import('eslint').Rule.RuleContext} Context */
/** @typedef {import('./directives').Report} Report */
/** @typedef {Pick<Context, 'filename' | 'sourceCode' | 'settings'>} LintedFile */

const COMPILE_ERROR = 'compile-error';
const idOf = (/** @type {string} */ rule) => `${name}/${rule}`;

/** @type {(context: Context) => LintedFile} ESLint has the properties from 8.40, and the methods until 9. */
const fileOf = (context) => ({
  filename: context.filename ?? context.getFilename(),
  sourceCode: context.sourceCode ?? context.getSourceCode(),
  settings: context.settings,
});

/** @type {(file: LintedFile) => Report[]} */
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

/** @type {(file: LintedFile) => Report[]} A file that cannot be checked must not end the whole run. */
function reportsFor(file) {
  try {
    return withoutDisabled(check(file), file.sourceCode, parser.commentsLeftIn(file.sourceCode.ast));
  } catch (error) {
    const start = { line: 1, column: 0 };
    const message = `This file cannot be checked: ${/** @type {Error} */ (error).message}`;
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
      const file = fileOf(context);
      const { filename, sourceCode } = file;
      if (!/\.(vue|html)$/i.test(filename)) return;
      const reports = reportsBySource.get(sourceCode) ?? reportsFor(file);
      reportsBySource.set(sourceCode, reports);
      for (const { ruleId, message, loc } of reports) if (ruleId === idOf(rule)) context.report({ message, loc });
    },
  }),
});

const rules = [COMPILE_ERROR, ...ruleNames()];

const version = installedVersion();

/** @type {import('eslint').Linter.Config} */
const recommended = {
  name: idOf('recommended'),
  files: ['**/*.vue'],
  languageOptions: { parser },
  rules: Object.fromEntries(rules.map((rule) => [idOf(rule), rule === COMPILE_ERROR ? 'error' : 'warn'])),
  // Before ESLint 9, a plugin's version is no part of the cache's key.
  settings: { [idOf('version')]: version },
};

const plugin = {
  meta: { name, version },
  rules: Object.fromEntries(rules.map((rule) => [rule, createRule(rule)])),
  configs: { recommended },
};

recommended.plugins = { [name]: plugin };

module.exports = plugin;
