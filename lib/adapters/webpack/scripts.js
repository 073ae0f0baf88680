'use strict';

// vue-loader compiles a script once for each descriptor object, and looks for a template's script in the template's own
// file. Imported types break the first rule, and `<template src>` the second.

const fs = require('fs');
const path = require('path');
const { withSlashes } = require('../../base/paths');
const { vueVersionOf } = require('../../project/vue');
const { parse } = require('../../sfc/parse');
const { currentJob, fileOf } = require('../shared/job');

/** @typedef {import('../../../types/component').SFCDescriptor} SFCDescriptor */
/** @typedef {ReturnType<typeof import('../shared/stand-ins').sfcCompilerFor>} SfcCompiler */
/** @typedef {import('./tool-types').LoaderContext} LoaderContext */
/**
 * vue-loader's private `lib/descriptorCache.js`.
 * @typedef {object} Descriptors
 * @property {(file: string, options: unknown, context: LoaderContext) => SFCDescriptor} getDescriptor
 * @property {(file: string, descriptor: Partial<SFCDescriptor>) => void} setDescriptor
 */

/** vue-loader copies a template's attributes into its request, which outlives caches and crosses to workers. */
const OWNER = 'setup-in';

const SPLITTING_LOADER = /vue-loader[^\\/]*[\\/]lib[\\/]index\.js$/;

/** @type {WeakSet<SFCDescriptor>} */
const readsOtherFiles = new WeakSet();

/** @type {(descriptor: SFCDescriptor) => SFCDescriptor} */
const unseenIfNeeded = (descriptor) => (readsOtherFiles.has(descriptor) ? { ...descriptor } : descriptor);

/** @type {(descriptor: SFCDescriptor) => SFCDescriptor} */
function withOwnerNamed(descriptor) {
  const { template, scriptSetup } = descriptor;
  const { root, file } = currentJob();
  if (!template?.src || !scriptSetup || !root || !file) return descriptor;
  const attrs = { ...template.attrs, [OWNER]: withSlashes(path.relative(root, file)) };
  return { ...descriptor, template: { ...template, attrs } };
}

/** @type {(descriptor: SFCDescriptor, outcome: { deps?: string[], missingDeps?: string[] }) => void} */
function noteFilesRead(descriptor, { deps = [], missingDeps = [] }) {
  if (deps.length + missingDeps.length > 0) readsOtherFiles.add(descriptor);
  currentJob().depend?.(deps, missingDeps);
}

/** @type {(compiler: SfcCompiler) => SfcCompiler} */
const withCurrentScripts = (compiler) => ({
  ...compiler,
  parse: (options) => withOwnerNamed(unseenIfNeeded(compiler.parse(options))),
  compileScript(descriptor, options) {
    // vue-loader names a descriptor without its folder.
    const file = path.resolve(path.dirname(fileOf()), descriptor.filename);
    try {
      const script = compiler.compileScript(descriptor, { id: '', ...options, path: file });
      noteFilesRead(descriptor, script);
      return script;
    } catch (error) {
      if (error instanceof Object) noteFilesRead(descriptor, error);
      throw error;
    }
  },
});

/**
 * Tells vue-loader where the template that it is about to compile gets its bindings.
 * @type {(descriptors: Descriptors, context: LoaderContext) => void}
 */
function chooseScriptForTemplate({ getDescriptor, setDescriptor }, context) {
  const { resourcePath, resourceQuery, rootContext } = context;
  const owner = new URLSearchParams(resourceQuery).get(OWNER);
  if (owner) {
    const filename = path.resolve(rootContext, owner);
    context.addDependency(filename);
    const project = { vueVersion: vueVersionOf(undefined, rootContext), loadCompilerSfc: () => undefined };
    const source = fs.readFileSync(filename, 'utf8');
    setDescriptor(resourcePath, { ...parse({ source, filename, sourceMap: false }, project) });
  } else {
    // Left alone, vue-loader would split a template's own file as a component, and keep that for good.
    const isInComponent = context.loaders.some((it) => SPLITTING_LOADER.test(it.path));
    setDescriptor(
      resourcePath,
      isInComponent ? unseenIfNeeded(getDescriptor(resourcePath, context.query, context)) : {},
    );
  }
}

module.exports = { chooseScriptForTemplate, withCurrentScripts };
