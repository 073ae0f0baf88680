'use strict';

// For a tool that assembles components itself. It calls its compiler synchronously and tells it little, so the adapter
// first says what the job is, and reads the outcome from the job afterwards.

const fs = require('fs');
const path = require('path');
const { givenCopy } = require('../../base/objects');
const { adviceOn } = require('../../component/advice');
const { Component } = require('../../component/component');
const { describe, toLocated } = require('../../component/problem');
const { findProblems } = require('../../component/problems');
const { vueVersionOf } = require('../../project/vue');

/** @typedef {import('../../../types/compile-template').SFCTemplateCompileOptions} Options */
/** @typedef {import('../../../types/compile-template').SFCTemplateCompileResults} Result */
/** @typedef {import('../../../types/component').SFCDescriptor} Descriptor */
/** @typedef {import('../../../types/component').WarningMessage} Message */
/** @typedef {import('../../component/problems').Problem} Problem */
/**
 * @typedef {object} Job
 * @property {string} [file] The component's whole path.
 * @property {string} [root] The folder of the build.
 * @property {boolean} [strict]
 * @property {boolean} [asksForAdvice] Whether the adapter calls `advise`. If not, the advice comes with the template.
 * @property {boolean} [sourceMap] Whether a map is wanted.
 * @property {boolean} [lowerSyntax] Whether the code goes on to a parser that knows no `?.`.
 * @property {(message: string) => void} [fail] Takes the errors in place of the tool.
 * @property {(message: string) => void} [warn] Takes the tips in place of the tool.
 * @property {(files: string[], missing?: string[]) => void} [depend] Takes the other files that were looked for.
 * @property {import('../../../types/component').RawSourceMap} [map] Set once the template is compiled.
 */

/** @type {Job} */
let current = {};

/** @type {<T>(job: Job, action: () => T) => T} */
function during(job, action) {
  const outer = current;
  current = job;
  try {
    return action();
  } finally {
    current = outer;
  }
}

const currentJob = () => current;

/** @type {(filename?: string) => string} */
const fileOf = (filename) => current.file ?? filename ?? 'anonymous.vue';

/** @type {Map<string, { text: string, descriptor: Descriptor }>} As the tool last gave it, which need not be as on disk. */
const parsed = new Map();

/** @type {(text: string, filename: string | undefined, descriptor: Descriptor) => Descriptor} */
function noteParsed(text, filename, descriptor) {
  parsed.set(fileOf(filename), { text, descriptor });
  return descriptor;
}

/**
 * A tool hands over a template without its file, and does not parse the file again if it has the block in a cache.
 * @param {string} file The component, or for some tools the file that its `src` names.
 * @param {string} source What the tool asks to compile.
 * @param {string} vueVersion
 */
function findComponent(file, source, vueVersion) {
  /** @type {(name: string, text: string) => Component} */
  const alone = (name, text) => new Component({ file: name, text, isComponent: false }, vueVersion);
  const known = parsed.get(file);
  const text = known?.text ?? (fs.existsSync(file) ? fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '') : source);
  if (text === source) return alone(file, source);
  const component = new Component({ file, text, descriptor: known?.descriptor }, vueVersion);
  const { template } = component;
  if (!template) return alone(file, text);
  return template.src ? alone(path.resolve(path.dirname(file), template.src), source) : component;
}

/** @type {(component: Component, problem: Problem) => string} */
const inWords = (component, problem) =>
  describe({ ...toLocated(component, problem), rule: current.strict ? problem.rule : undefined });

/**
 * Gives the warnings of `strict` that do not come from a template, on the component that the tool has just split.
 * @param {string} root
 */
function advise(root) {
  const file = fileOf();
  const known = parsed.get(file);
  if (!known) return;
  const component = new Component({ file, ...known }, vueVersionOf(file, root));
  const { problems, dependencies } = adviceOn(component);
  for (const problem of problems) current.warn?.(inWords(component, problem));
  current.depend?.(dependencies);
}

/**
 * Runs a `compileTemplate` with the job's options, and puts its diagnostics and map in terms of the file.
 * @type {(options: Options, root: string, run: (options: Options) => Result) => Result}
 */
function compileInFile(options, root, run) {
  const job = current;
  const file = fileOf(options.filename);
  const theirs = givenCopy(options.compilerOptions ?? {});
  const vueVersion = theirs.vueVersion ?? vueVersionOf(file, root);
  const component = findComponent(file, options.source, vueVersion);
  // It is changed in place, since a copy would build its AST.
  let result = /** @type {Result} */ ({});
  const advice = job.strict && !job.asksForAdvice ? adviceOn(component).problems : [];
  const inTemplate = findProblems(component, { strict: Boolean(job.strict) }, (added) => {
    const { bindings } = options;
    const compilerOptions = {
      ...added,
      ...(job.lowerSyntax && { lowerSyntax: true }),
      ...(job.strict && { bindings }),
      ...theirs,
      vueVersion,
      outputSourceRange: true,
    };
    return (result = run({ ...options, compilerOptions, sourceMap: Boolean(job.sourceMap) }));
  });

  const problems = [...advice, ...inTemplate];
  const [errors, tips] = ['error', 'warning'].map((severity) =>
    problems.filter((it) => it.severity === severity).map((it) => ({ ...it.diagnostic, msg: inWords(component, it) })),
  );
  const asAsked = (/** @type {Message} */ diagnostic) => (theirs.outputSourceRange ? diagnostic : diagnostic.msg);
  result.tips = job.warn ? [] : tips.map(asAsked);
  result.errors = job.fail ? [] : errors.map(asAsked);
  for (const { msg } of tips) job.warn?.(msg);
  if (errors.length > 0) job.fail?.(`Errors compiling template:\n\n${errors.map(({ msg }) => msg).join('\n')}`);
  if (result.map) result.map = component.place(result.source).mapToFile(result.map, component.file);
  job.map = result.map;
  return result;
}

module.exports = { advise, compileInFile, currentJob, during, fileOf, noteParsed };
