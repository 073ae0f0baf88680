'use strict';

// What all adapters do around a template. A tool calls its compiler synchronously and tells it little, so the adapter
// first says what the job is, and reads the outcome from the job afterwards.

const { givenEntries } = require('../../base/objects');
const { vueOfComponent } = require('../../options/installed-vue');
const { oldest } = require('../../options/vue-releases');
const { findBlock, rememberComponent } = require('./component');

/** @typedef {import('../../base/objects').Bag} Bag */
/**
 * @typedef {object} Job
 * @property {string} [file] The component's whole path.
 * @property {boolean} [strict]
 * @property {boolean} [sourceMap] Whether a map is wanted.
 * @property {(message: string) => void} [fail] Takes the errors in place of the tool.
 * @property {(message: string) => void} [warn] Takes the tips in place of the tool.
 * @property {Bag} [map] Set once the template is compiled.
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

/** @type {(filename?: string) => string} */
const fileOf = (filename) => current.file ?? filename ?? 'anonymous.vue';

/**
 * In a monorepo, either the project or the component may have the Vue that runs. Code for the older runs on both.
 * @type {(projectVersion: string, filename?: string) => string}
 */
const vueVersionFor = (projectVersion, filename) =>
  oldest([projectVersion, vueOfComponent(fileOf(filename))]) ?? projectVersion;

/** @type {(source: string, filename: string | undefined, descriptor: Bag) => Bag} */
function noteParsed(source, filename, descriptor) {
  rememberComponent(fileOf(filename), source, descriptor);
  return descriptor;
}

/**
 * Runs a `compileTemplate` with the job's options, and puts its diagnostics and map in terms of the file.
 * @type {(options: Bag, projectVersion: string, run: (options: Bag) => Bag) => Bag}
 */
function compileInFile(options, projectVersion, run) {
  const job = current;
  const block = findBlock(fileOf(options.filename), options.source);
  const theirs = Object.fromEntries(givenEntries(options.compilerOptions ?? {}));
  const vueVersion = theirs.vueVersion ?? vueVersionFor(projectVersion, options.filename);
  const component = job.strict ? require('./strict').readComponent(block, vueVersion) : undefined;
  const bindings = options.bindings ?? component?.bindings;
  const compilerOptions = {
    ...(job.strict && { strict: true, bindings }),
    ...(block.mayHaveTypes && { eraseTypes: true }),
    ...theirs,
    vueVersion,
    outputSourceRange: true,
  };
  // The result is changed in place, since a copy would build its AST.
  const result = run({ ...options, compilerOptions, bindings, sourceMap: Boolean(job.sourceMap) });

  /** @type {(diagnostics: any[] | undefined) => Bag[]} */
  const locate = (diagnostics = []) =>
    diagnostics
      .map((given) => (typeof given === 'string' ? { msg: given } : given))
      .map((it) => ({ ...it, msg: require('./problems').describe(it, block, result.source) }));
  const asAsked = (/** @type {Bag} */ diagnostic) => (theirs.outputSourceRange ? diagnostic : diagnostic.msg);
  const [errors, tips] = [locate(result.errors), [...(component?.tips ?? []), ...locate(result.tips)]];
  result.tips = job.warn ? [] : tips.map(asAsked);
  result.errors = job.fail ? [] : errors.map(asAsked);
  for (const { msg } of tips) job.warn?.(msg);
  if (errors.length > 0) job.fail?.(`Errors compiling template:\n\n${errors.map(({ msg }) => msg).join('\n')}`);

  if (result.map) job.map = result.map = require('./source-map').mapToFile(result.map, block, result.source);
  return result;
}

module.exports = { compileInFile, during, noteParsed, vueVersionFor };
