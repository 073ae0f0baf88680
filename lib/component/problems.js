'use strict';

// The one way from a component's text to its located problems, for the command line and for the adapters.

const path = require('path');
const { native } = require('../backend/native');
const { captureConsole } = require('../base/capture-console');
const { compilerSfcOf } = require('../project/vue');
const { compileTemplate } = require('../sfc/compile-template');
const { componentFunctionsFor } = require('../sfc/component-functions');
const { Reader } = require('../wire/reader');
const { adviceOn } = require('./advice');
const { RenderError } = require('./component');
const { errorsBetweenBlocks, inTemplate, toProblem } = require('./problem');

/** @typedef {import('../../types/options').CompilerOptions} CompilerOptions */
/** @typedef {import('../../types/component').SFCScriptBlock['bindings']} Bindings */
/** @typedef {import('./component').Component} Component */
/** @typedef {import('./problem').Problem} Problem */
/** @typedef {import('./problem').Diagnostic} Diagnostic */
/** @typedef {import('./problem').Entry} Entry */
/** @typedef {Error & { reason?: string, start?: number, end?: number }} ScriptError */
/**
 * A tool's way to compile the template, given what the rest of the component adds to its options.
 * @typedef {(compilerOptions: CompilerOptions) => import('./problem').Compiled} Build
 */
/** @typedef {{ strict?: boolean, ssr?: boolean, whitespace?: string, ignore?: string[] }} Options */

/**
 * What is wrong with a component, in the order of the file. With `build`, what is wrong with its template alone, in the
 * order of the compiler.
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
  if (build) return inTemplate(component, build(compilerOptions));

  const advice = strict ? adviceOn(component).problems : [];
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
 * @type {(component: Component) => { bindings?: Bindings, errors?: Diagnostic[] }}
 */
function compileScriptSetup({ file, descriptor, vueVersion }) {
  if (!descriptor?.scriptSetup) return {};
  let lacksVue = false;
  const loadCompilerSfc = (/** @type {string | undefined} */ filename) => {
    const compilerSfc = compilerSfcOf(filename);
    lacksVue = !compilerSfc;
    return compilerSfc;
  };
  const { compileScript } = componentFunctionsFor({ vueVersion, loadCompilerSfc });
  try {
    const compile = () => compileScript({ ...descriptor, filename: file }, { id: file, sourceMap: false });
    return { bindings: captureConsole(compile).value.bindings };
  } catch (error) {
    const { reason, start, end, message } = /** @type {ScriptError} */ (error);
    if (reason) return { errors: [{ msg: reason, start, end }] };
    // The script may be right, if it takes Vue's own compiler to tell and there is none.
    if (lacksVue) return {};
    // An error about the block as a whole, or one from Vue's own compiler, tells no place.
    return { errors: [{ msg: headline(message), start: descriptor.scriptSetup.start }] };
  }
}

/** Without the code frame, and the name of the package in brackets. */
const headline = (/** @type {string} */ message) => message.split('\n')[0].replace(/^\[.*?\] /, '');

/** @type {(component: Component, settings: { bindings?: Bindings, compilerOptions: object }, isOnServerToo: boolean) => Problem[]} */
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

/**
 * Pug tells the line, which may be in an included file.
 * @type {(component: Component, error: RenderError) => Diagnostic}
 */
function locateRenderError({ file, positions, template }, { message, cause: { filename, line } }) {
  const start = template?.start ?? 0;
  const lineStart =
    line && filename === path.resolve(file) && positions.lineStarts[positions.at(start).line + line - 2];
  return { msg: message, start: positions.nextWord(Math.max(start, lineStart || 0)) };
}

/** @type {(component: Component, severity: Problem['severity'], diagnostics: Entry[]) => Problem[]} */
const inFile = ({ text }, severity, diagnostics) => diagnostics.map((it) => toProblem(severity, it, text));

const ruleNames = () => new Reader(native.ruleNames()).strings().sort();

module.exports = { findProblems, locateRenderError, ruleNames };
