'use strict';

// Places a diagnostic in its file, and puts it into words.

const path = require('path');
const { codeFrame } = require('../base/excerpt');
const { given } = require('../base/objects');

/** @typedef {import('../../types/compile-component').ComponentProblem} ComponentProblem */
/** @typedef {import('./component').Component} Component */
/** @typedef {Omit<ComponentProblem, 'start' | 'end'>} Located */
/** @typedef {{ source?: string, errors?: Entry[], tips?: Entry[] }} Compiled With the HTML that was compiled. */
/** @typedef {Diagnostic | string} Entry */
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

/** @type {(severity: Problem['severity'], entry: Entry, text: string) => Problem} */
function toProblem(severity, entry, text) {
  const diagnostic = typeof entry === 'string' ? { msg: entry } : entry;
  const [msg, rule] = [diagnostic.msg, given(diagnostic, 'rule')];
  // What has no range is about the text as a whole. Vue's range for an attribute may start in the indentation.
  const from = Math.min(diagnostic.start ?? 0, text.length);
  const start = from + Math.max(text.slice(from, diagnostic.end).search(/\S/), 0);
  const end = Math.min(Math.max(diagnostic.end ?? start, start), text.length);
  return { severity, rule, message: msg.replace(` [${rule}]`, '').trim(), start, end, rendered: undefined, diagnostic };
}

/**
 * The template reports for itself, and a custom block need not be HTML.
 * @type {(component: Component) => Entry[]}
 */
function errorsBetweenBlocks({ descriptor }) {
  if (!descriptor) return [];
  const blocks = [descriptor.template ?? [], descriptor.customBlocks].flat();
  const isInBlock = (/** @type {number} */ offset) => blocks.some(({ start, end }) => start <= offset && offset < end);
  return descriptor.errors.filter((error) => typeof error === 'string' || !isInBlock(error.start ?? -1));
}

/** @type {(component: Component, result: Compiled) => Problem[]} */
function inTemplate(component, { source = '', errors = [], tips = [] }) {
  /** @type {(severity: Problem['severity']) => (diagnostic: Entry) => Problem} */
  const locate = (severity) => (diagnostic) => {
    const [problem, placement] = [toProblem(severity, diagnostic, source), component.place(source)];
    const { start, end } = problem;
    const rendered = placement.lineOffsets ? undefined : { html: placement.html, start, end };
    return { ...problem, start: placement.offsetInFile(start), end: placement.offsetInFile(end), rendered };
  };
  return [...errors.map(locate('error')), ...tips.map(locate('warning'))];
}

/** @type {(component: Component, problem: Problem, colors?: import('../base/excerpt').Colors) => string} */
function frameOf({ positions }, problem, colors) {
  const { rendered } = problem;
  if (!rendered) return codeFrame(positions, problem, colors);
  return `  In the rendered HTML:\n${codeFrame(rendered.html, rendered, colors)}`;
}

/** @type {(component: Component, problem: Problem) => ComponentProblem} */
function toLocated(component, problem) {
  const { message: msg, start, end, rule } = problem;
  const place = { filename: component.file, start, end, ...component.positions.at(start) };
  return { msg, ...place, frame: frameOf(component, problem), ...(rule && { rule }) };
}

/** @type {(problem: Located) => string} The text may end up in an overlay or a log file, so it has no colours. */
const describe = ({ filename, line, column, msg, rule, frame }) =>
  `${path.relative('', filename)}:${line}:${column}: ${msg}${rule ? ` [${rule}]` : ''}\n\n${frame}\n`;

module.exports = { describe, errorsBetweenBlocks, frameOf, inTemplate, toLocated, toProblem };
