'use strict';

// The one way from a component's text to its located problems, for the command line and for the adapters.

const path = require('path');
const { native } = require('../backend/native');
const { captureConsole } = require('../base/capture-console');
const { codeFrame } = require('../base/excerpt');
const { compilerSfcOf } = require('../project/vue');
const { compileTemplate } = require('../sfc/compile-template');
const { componentFunctionsFor } = require('../sfc/component-functions');
const { Reader } = require('../wire/reader');
const { RenderError } = require('./component');

/** @typedef {import('../base/objects').Bag} Bag */
/** @typedef {import('../base/positions').Positions} Positions */
/** @typedef {import('./component').Component} Component */
/** @typedef {{ start: number, end: number }} Range */
/**
 * @typedef {object} Problem
 * @property {'error' | 'warning'} severity
 * @property {string} [rule] With `strict`, every warning has one.
 * @property {string} message
 * @property {number} start An offset in the file.
 * @property {number} end
 * @property {Range & { html: Positions }} [rendered] The place in the HTML that a template language gave.
 * @property {Bag} diagnostic As the compiler gave it.
 */
/**
 * A tool's way to compile the template, given what the rest of the component adds to its options.
 * @typedef {(compilerOptions: Bag) => Bag} Build
 */
/** @typedef {{ strict?: boolean, ssr?: boolean, whitespace?: string, ignore?: string[] }} Options */

/**
 * What is wrong with a component, in the order of the file. With `build`, in the order of the compiler, and without
 * the errors of blocks and scripts, which the tool reports by itself.
 * @type {(component: Component, options?: Options, build?: Build) => Problem[]}
 */
function findProblems(component, { strict = true, ssr = false, whitespace, ignore = [] } = {}, build = undefined) {
  const { descriptor, mayHaveTypes, vueVersion } = component;
  const compilerOptions = {
    vueVersion,
    outputSourceRange: true,
    ...(mayHaveTypes && { eraseTypes: true }),
    ...(strict && { strict, componentSource: descriptor ? component.text : null }),
  };
  const advice = strict && descriptor ? inFile(component, 'warning', descriptor.tips) : [];
  if (build) return [...advice, ...inTemplate(component, build(compilerOptions))];

  const script = compileScriptSetup(component);
  const settings = { bindings: script.bindings, compilerOptions: { ...compilerOptions, whitespace }, prettify: false };
  const errors = inFile(component, 'error', [...errorsBetweenBlocks(component), ...(script.errors ?? [])]);
  return [...errors, ...advice, ...compileAlone(component, settings, ssr)]
    .filter(({ rule }) => !(rule && ignore.includes(rule)))
    .sort((a, b) => a.start - b.start);
}

/**
 * The bindings of `<script setup>`, or the error that would stop a build. A plain script that does not compile is left
 * to the tools that know the project's Babel set-up.
 * @type {(component: Component) => { bindings?: Bag, errors?: Bag[] }}
 */
function compileScriptSetup({ file, descriptor, vueVersion }) {
  if (!descriptor?.scriptSetup) return {};
  const { compileScript } = componentFunctionsFor({ vueVersion, loadCompilerSfc: compilerSfcOf });
  try {
    const compile = () => compileScript({ ...descriptor, filename: file }, { id: file, sourceMap: false });
    return { bindings: captureConsole(compile).value.bindings };
  } catch (/** @type {any} */ error) {
    if (error.reason) return { errors: [{ msg: error.reason, start: error.start, end: error.end }] };
    // An error about the block as a whole, or one from Vue's own compiler, tells no place. Any other is not the script's.
    const msg = /^\[@?vue\/compiler-sfc\] (.*)/.exec(error.message)?.[1];
    return msg ? { errors: [{ msg, start: descriptor.scriptSetup.start }] } : {};
  }
}

/** @type {(component: Component) => Bag[]} The template reports for itself, and a custom block need not be HTML. */
function errorsBetweenBlocks({ descriptor }) {
  if (!descriptor) return [];
  const blocks = [descriptor.template ?? [], descriptor.customBlocks].flat();
  return descriptor.errors.filter(
    (/** @type {Range} */ it) => !blocks.some((b) => b.start <= it.start && it.start < b.end),
  );
}

/** @type {(component: Component, settings: Bag, isOnServerToo: boolean) => Problem[]} */
function compileAlone(component, settings, isOnServerToo) {
  let source;
  try {
    source = component.html();
  } catch (error) {
    if (!(error instanceof RenderError)) throw error;
    return inFile(component, 'error', [locateRenderError(component, error)]);
  }
  if (source === undefined) return [];
  // What Vue only prints has a rule of its own, which knows the place.
  const compile = (/** @type {boolean} */ optimizeSSR) =>
    inTemplate(component, captureConsole(() => compileTemplate({ ...settings, source, optimizeSSR })).value);
  const onClient = compile(false);
  if (!isOnServerToo) return onClient;
  const identify = (/** @type {Problem} */ it) => `${it.diagnostic.start} ${it.rule ?? it.severity}`;
  const known = new Set(onClient.map(identify));
  return onClient.concat(compile(true).filter((problem) => !known.has(identify(problem))));
}

/** @type {(component: Component, error: RenderError) => Bag} Pug tells the line, which may be in an included file. */
function locateRenderError({ file, positions, template }, { message, cause }) {
  const { filename, line } = Object(cause);
  const lineStart =
    filename === path.resolve(file) && positions.lineStarts[positions.at(template?.start).line + line - 2];
  return { msg: message, start: positions.nextWord(Math.max(template?.start, lineStart || 0)) };
}

/** @type {(severity: Problem['severity'], given: Bag | string, text: string) => Problem} */
function toProblem(severity, given, text) {
  const diagnostic = typeof given === 'string' ? { msg: given } : given;
  const { msg, rule } = diagnostic;
  // What has no range is about the text as a whole. Vue's range for an attribute may start in the indentation.
  const from = Math.min(diagnostic.start ?? 0, text.length);
  const start = from + Math.max(text.slice(from, diagnostic.end).search(/\S/), 0);
  const end = Math.min(Math.max(diagnostic.end ?? start, start), text.length);
  return { severity, rule, message: msg.replace(` [${rule}]`, '').trim(), start, end, diagnostic };
}

/** @type {(component: Component, severity: Problem['severity'], diagnostics: Bag[]) => Problem[]} */
const inFile = ({ text }, severity, diagnostics) => diagnostics.map((it) => toProblem(severity, it, text));

/** @type {(component: Component, result: Bag) => Problem[]} */
function inTemplate(component, { source, errors = [], tips = [] }) {
  /** @type {(severity: Problem['severity']) => (diagnostic: Bag) => Problem} */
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

const ruleNames = () => new Reader(native.ruleNames()).strings().sort();

module.exports = { findProblems, frameOf, ruleNames };
