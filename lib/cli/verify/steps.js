'use strict';

// The calls that a bundler makes for a file, each in a form that either compiler can run.

const { compile, ssrCompile } = require('../../compiler/compile');
const { parseComponent } = require('../../compiler/parse-component');
const { Component } = require('../../component/component');
const { compileTemplate } = require('../../sfc/compile-template');
const { componentFunctionsFor } = require('../../sfc/component-functions');

/** @typedef {import('../../base/objects').Bag} Bag */
/** @typedef {import('../inputs').Input} Input */
/** @typedef {import('./find-reference').Reference} Reference */
/** @typedef {{ name: string, ours: () => Bag, theirs: () => Bag, isServer?: boolean }} Step */

const NATIVE = { compile, compileTemplate, parseComponent, ssrCompile };

/** @type {(reference: Reference, name: string, call: (compiler: Bag, extras: Bag) => Bag) => Step} */
const stepOf = ({ compiler, vueVersion }, name, call) => ({
  name,
  ours: () => call(NATIVE, { vueVersion }),
  theirs: () => call(compiler, {}),
});

/** @type {(input: Input, reference: Reference) => Step[]} */
function componentSteps({ file: filename, text: source }, reference) {
  const split = stepOf(reference, 'parseComponent', (it, extras) =>
    it.parseComponent(source, { pad: 'line', ...extras }),
  );
  const steps = reference.compiler.parseComponent ? [split] : [];
  if (!reference.componentCompiler) return steps;

  const { vueVersion, compiler: theirs } = reference.componentCompiler;
  const ours = componentFunctionsFor({ vueVersion, loadCompilerSfc: () => theirs });
  const parse = (/** @type {Bag} */ compiler) => compiler.parse({ source, filename, needMap: true });
  steps.push({ name: 'parse', ours: () => parse(ours), theirs: () => parse(theirs) });
  if (!theirs.compileScript) return steps;

  // Both keep the descriptor that they have just made. Vue's compiler does `<script setup>` on both sides.
  const compileScript = (/** @type {Bag} */ compiler) => {
    const descriptor = parse(compiler);
    if (!descriptor.script || descriptor.scriptSetup) return {};
    const { content, map, bindings } = compiler.compileScript(descriptor, { id: 'verify' });
    return { content, map, bindings: bindings && { ...bindings, __isScriptSetup: bindings.__isScriptSetup } };
  };
  return [...steps, { name: 'compileScript', ours: () => compileScript(ours), theirs: () => compileScript(theirs) }];
}

/** @type {(input: Input, reference: Reference, options: import('../arguments').Options) => Step[]} */
function templateSteps(input, reference, { ssr, whitespace }) {
  const component = new Component(input, reference.vueVersion);
  const source = component.html();
  if (source === undefined) return [];
  const isTS = input.isComponent && component.mayHaveTypes;
  const shared = { outputSourceRange: true, whitespace };
  return (ssr ? [false, true] : [false]).map((isServer) => {
    if (reference.compiler.compile) {
      const name = isServer ? 'ssrCompile' : 'compile';
      return { isServer, ...stepOf(reference, name, (it, extras) => it[name](source, { ...shared, ...extras })) };
    }
    // Formatted code is laid out differently, and would flatter the speed-up.
    const options = {
      source,
      filename: input.file,
      isTS,
      optimizeSSR: isServer,
      transformAssetUrls: true,
      prettify: false,
    };
    const step = stepOf(reference, isServer ? 'compileTemplate(optimizeSSR)' : 'compileTemplate', (it, extras) =>
      it.compileTemplate({ ...options, compilerOptions: { ...shared, ...extras } }),
    );
    return { isServer, ...step };
  });
}

/** @type {typeof templateSteps} */
const stepsFor = (input, reference, options) => [
  ...(input.isComponent ? componentSteps(input, reference) : []),
  ...templateSteps(input, reference, options),
];

module.exports = { stepsFor };
