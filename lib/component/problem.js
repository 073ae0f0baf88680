'use strict';

const { given } = require('../base/objects');

/** @typedef {{ start: number, end: number }} Range */
/** @typedef {{ msg: string, start?: number, end?: number, rule?: string }} Diagnostic */
/**
 * @typedef {object} Problem
 * @property {'error' | 'warning'} severity
 * @property {string} [rule] With `strict`, every warning has one.
 * @property {string} message Without the name of the rule.
 * @property {number} start An offset in the file.
 * @property {number} end
 * @property {Range & { html: import('../base/positions').Positions }} [rendered] The place in the HTML that a template
 * language gave.
 * @property {Diagnostic} diagnostic As the compiler gave it.
 */

/** @type {(severity: Problem['severity'], entry: Diagnostic | string, text: string) => Problem} */
function toProblem(severity, entry, text) {
  const diagnostic = typeof entry === 'string' ? { msg: entry } : entry;
  const [msg, rule] = [diagnostic.msg, given(diagnostic, 'rule')];
  // What has no range is about the text as a whole. Vue's range for an attribute may start in the indentation.
  const from = Math.min(diagnostic.start ?? 0, text.length);
  const start = from + Math.max(text.slice(from, diagnostic.end).search(/\S/), 0);
  const end = Math.min(Math.max(diagnostic.end ?? start, start), text.length);
  return { severity, rule, message: msg.replace(` [${rule}]`, '').trim(), start, end, rendered: undefined, diagnostic };
}

module.exports = { toProblem };
