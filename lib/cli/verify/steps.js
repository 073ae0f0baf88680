'use strict';

// The calls that a bundler makes for a file, each in a form that either compiler can run.

const { isProduction } = require('../../base/environment');
const { compile, ssrCompile } = require('../../compiler/compile');
const { parseComponent } = require('../../compiler/parse-component');
const { Component } = require('../../component/component');
const { compileTemplate } = require('../../sfc/compile-template');
const { componentFunctionsFor } = require('../../sfc/component-functions');
const { STYLE_AMENDMENTS, templateAmendments } = require('./amendments');
const { excuseBy } = require('./excuse');
const { excuseBlocks, excuseScript } = require('./script-repairs');

/** @typedef {import('../../../types/component').SFCBlock} Block */
/** @typedef {import('../../../types/component').SFCScriptBlock} ScriptBlock */
/** @typedef {import('../inputs').Input} Input */
/** @typedef {import('./attempt').Result} Result */
/** @typedef {import('./find-reference').Functions} Functions */
/** @typedef {import('./find-reference').Reference} Reference */
/**
 * @typedef {object} Step
 * @property {string} name
 * @property {() => Result} ours
 * @property {() => Result} theirs
 * @property {import('./excuse').FindExcuse} [excuse]
 */

const NATIVE = /** @type {Functions} */ ({ compile, compileTemplate, parseComponent, ssrCompile });

/** Reading a lazy `ast` would count as our time. */
const withoutTree = (/** @type {object} */ result) => {
  const { render, staticRenderFns, code, errors, tips } = /** @type {Result} */ (result);
  return { render, staticRenderFns, code, errors, tips };
};

/** @type {(input: Input, reference: Reference) => Step[]} */
function blockSteps({ text }, { compiler: { parseComponent: theirs }, vueVersion }) {
  const ours = () => ({ ...parseComponent(text, { pad: 'line', vueVersion }) });
  return theirs ? [{ name: 'parseComponent', ours, theirs: () => ({ ...theirs(text, { pad: 'line' }) }) }] : [];
}

/** @type {(input: Input, compiler: import('./find-reference').Compiler) => Step[]} */
function componentSteps({ file: filename, text: source }, { vueVersion, compiler }) {
  const theirs = /** @type {Functions} */ (compiler);
  /** @type {Set<string>} Those of the call that was made last. */
  const repairs = new Set();
  const onRepair = (/** @type {string} */ code) => void repairs.add(code);
  const ours = /** @type {Functions} */ (
    componentFunctionsFor({ vueVersion, loadCompilerSfc: () => theirs, onRepair })
  );
  /** @type {(name: string, call: (compiler: Functions) => Result, excuse: typeof excuseScript) => Step} */
  const both = (name, call, excuse) => ({
    name,
    ours: () => (repairs.clear(), call(ours)),
    theirs: () => call(theirs),
    excuse: (a, b) => excuse([...repairs], a, b),
  });

  // Each step starts from our result of the one before, so that a difference shows only where it arises.
  /** @type {string[] | undefined} */
  let cssVars;
  /** @type {ScriptBlock | undefined} */
  let script;
  /** Both keep the descriptor that they have just made, so a later step does not time it again. */
  const parse = (/** @type {Functions} */ it) => it.parse({ source, filename, needMap: true });
  const blocksOf = (/** @type {Functions} */ it) => {
    const descriptor = parse(it);
    if (it === ours) cssVars = descriptor.cssVars;
    return { ...descriptor };
  };
  const scriptOf = (/** @type {Functions} */ it) => {
    const descriptor = parse(it);
    repairs.delete('commented-css-var');
    if (!descriptor.script && !descriptor.scriptSetup) return {};
    const options = { id: 'verify', isProd: isProduction() };
    const block = it.compileScript({ ...descriptor, cssVars: cssVars ?? descriptor.cssVars }, options);
    if (it === ours) script = block;
    const { content, map, bindings } = block;
    const mark = { __isScriptSetup: bindings?.__isScriptSetup };
    return { content, map: map && { ...map }, bindings: bindings && { ...bindings, ...mark } };
  };
  const rewrittenBy = (/** @type {Functions} */ it) => {
    // As Vite's plugin does it.
    const plugins = script?.lang === 'ts' ? ['typescript', 'decorators-legacy'] : undefined;
    if (!script || (script.lang && !plugins)) return {};
    return { rewriteDefault: it.rewriteDefault(script.content, '_sfc_main', plugins) };
  };

  const scriptCalls = compiler.compileScript ? [scriptOf, rewrittenBy] : [];
  /** @type {Block[]} */
  const styles = compiler.compileStyle ? parseComponent(source, { vueVersion }).styles : [];
  return [
    both('parse', blocksOf, excuseBlocks),
    ...scriptCalls.map((call) => both('compileScript', call, excuseScript)),
    ...styles.flatMap((block, index) => (isPlainCss(block) ? styleStep(index, block, filename, [ours, theirs]) : [])),
  ];
}

/** The CSS of another language depends on the build's own settings for its preprocessor. */
const isPlainCss = (/** @type {Block} */ { lang = 'css' }) => ['css', 'pcss', 'postcss'].includes(lang);

/** @type {(index: number, block: Block, filename: string, compilers: Functions[]) => Step} */
function styleStep(index, { content, scoped }, filename, compilers) {
  const options = { filename, id: 'data-v-verify', scoped: Boolean(scoped), isProd: isProduction() };
  const [ours, theirs] = compilers.map((it) => (/** @type {string} */ source) => {
    const { code, errors } = it.compileStyle({ ...options, source });
    return { code, styleError: errors.length > 0 && String(errors[0]) };
  });
  const excuse = excuseBy(STYLE_AMENDMENTS, content, theirs);
  return { name: `compileStyle[${index}]`, ours: () => ours(content), theirs: () => theirs(content), excuse };
}

/** @type {(input: Input, reference: Reference, options: import('../arguments').Options) => Step[]} */
function templateSteps(input, { compiler, vueVersion }, { ssr, whitespace }) {
  const component = new Component(input, vueVersion);
  const html = component.html();
  if (html === undefined) return [];
  const [isModule, isTS] = [!compiler.compile, input.isComponent && component.mayHaveTypes];
  // Formatted code is laid out differently, and would flatter the speed-up.
  const options = {
    filename: input.file,
    isTS,
    isProduction: isProduction(),
    transformAssetUrls: true,
    prettify: false,
  };

  return (ssr ? [false, true] : [false]).map((isServer) => {
    const method = isServer ? 'ssrCompile' : 'compile';
    /** @type {(it: Functions, source: string, extras: object) => Result} */
    const run = (it, source, extras) => {
      const compilerOptions = { outputSourceRange: true, whitespace, ...extras };
      if (!isModule) return withoutTree(it[method](source, compilerOptions));
      return withoutTree(it.compileTemplate({ ...options, source, optimizeSSR: isServer, compilerOptions }));
    };
    /** @type {(source: string, extras: object) => Result} */
    const theirs = (source, extras) => run(/** @type {Functions} */ (compiler), source, extras);
    return {
      name: isModule ? `compileTemplate${isServer ? '(optimizeSSR)' : ''}` : method,
      ours: () => run(NATIVE, html, { vueVersion }),
      theirs: () => theirs(html, {}),
      excuse: excuseBy(templateAmendments({ isModule, isServer, isTS }), html, theirs),
    };
  });
}

/** @type {typeof templateSteps} */
const stepsFor = (input, reference, options) => [
  ...(input.isComponent ? blockSteps(input, reference) : []),
  ...(input.isComponent && reference.componentCompiler ? componentSteps(input, reference.componentCompiler) : []),
  ...templateSteps(input, reference, options),
];

module.exports = { stepsFor };
