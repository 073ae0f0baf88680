'use strict';

// The calls that a bundler makes for a file, each in a form that either compiler can run.

const { isProduction } = require('../../base/environment');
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
  /** @type {(name: string, call: (compiler: Bag) => Bag) => Step} */
  const both = (name, call) => ({ name, ours: () => call(ours), theirs: () => call(theirs) });
  // Both keep the descriptor that they have just made, so a later step does not time it again.
  const parse = (/** @type {Bag} */ compiler) => compiler.parse({ source, filename, needMap: true });
  steps.push(both('parse', parse));
  if (theirs.compileScript) steps.push(both('compileScript', (it) => scriptOf(it, parse(it))));
  if (!theirs.compileStyle) return steps;

  /** @type {Bag[]} */
  const styles = parseComponent(source, { vueVersion }).styles;
  const styleSteps = styles.map((block, index) => both(`compileStyle[${index}]`, (it) => styleOf(it, block, filename)));
  return [...steps, ...styleSteps.filter((_, index) => isPlainCss(styles[index]))];
}

/** @type {(compiler: Bag, descriptor: Bag) => Bag} */
function scriptOf(compiler, descriptor) {
  if (!descriptor.script && !descriptor.scriptSetup) return {};
  const { content, map, bindings, lang } = compiler.compileScript(descriptor, { id: 'verify', isProd: isProduction() });
  // As Vite's plugin does it.
  const plugins = lang === 'ts' ? ['typescript', 'decorators-legacy'] : undefined;
  return {
    content,
    map: map && { ...map },
    bindings: bindings && { ...bindings, __isScriptSetup: bindings.__isScriptSetup },
    rewriteDefault: !lang || plugins ? compiler.rewriteDefault(content, '_sfc_main', plugins) : undefined,
  };
}

/** The CSS of another language depends on the build's own settings for its preprocessor. */
const isPlainCss = (/** @type {Bag} */ { lang = 'css' }) => ['css', 'pcss', 'postcss'].includes(lang);

/** @type {(compiler: Bag, block: Bag, filename: string) => Bag} */
function styleOf(compiler, { content: source, scoped }, filename) {
  const options = { source, filename, id: 'data-v-verify', scoped: Boolean(scoped), isProd: isProduction() };
  const { code, errors } = compiler.compileStyle(options);
  // The words of an error depend on the version of postcss.
  return { code, isBroken: errors.length > 0 };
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
