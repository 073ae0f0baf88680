'use strict';

// Runs `parse`, `compileScript` and `rewriteDefault` as a bundler does, and compares the results with upstream's.

const { componentFunctionsFor } = require('../../lib/sfc/component-functions');
const { difference } = require('./difference');
const { amended, observe, published } = require('./upstream');

const SYNTAX_ERROR = 'throws a SyntaxError';

/** On Vue 2.6, component-compiler-utils' `parse` with the template compiler of that release. */
function oracleFor(version = '2.7.16', load = published) {
  if (!version.startsWith('2.6.')) return load(`sfc-${version}`);
  const { parse } = require('@vue/component-compiler-utils/dist/parse');
  return { parse: (options) => parse({ compiler: published(version), ...options }) };
}

/** From 2.7.14 on, the project has no compiler-sfc, so that the oracle is never compared with itself. */
function oursFor(version = '2.7.16', load = published) {
  const isNative = /^2\.7\.1[4-6]$/.test(version);
  const loadCompilerSfc = () => (isNative ? undefined : oracleFor(version, load));
  return componentFunctionsFor({ vueVersion: version, loadCompilerSfc });
}

const PREVIOUS_IMPORTS = { a: { isUsedInTemplate: false }, b: { isUsedInTemplate: true } };

/** The words of a syntax error are the parser's own. */
function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    return error.name === 'SyntaxError' ? SYNTAX_ERROR : `throws ${error.name}: ${error.message}`;
  }
}

/** The trees are Babel's on both sides, so it is enough that they are there. */
function describeScript(descriptor, block) {
  if (block === descriptor.script || block === descriptor.scriptSetup) return 'unchanged';
  const { content, map, bindings, imports, attrs } = block;
  const mark = bindings && Object.getOwnPropertyDescriptor(bindings, '__isScriptSetup');
  const inOrder = JSON.stringify([bindings, imports, map && { ...map, mappings: '', sourcesContent: [] }]);
  return { keys: Object.keys(block), content, map, attrs, mark, inOrder };
}

/**
 * The result of each call, by name. `options` are those of `parseComponent`. The file name holds all that the caches of
 * both sides ignore. `doubted` gets the names of the calls in which the amended oracle's Babel rejected a script.
 */
function run(compiler, testCase, doubted = []) {
  const { source, mode = 'development', version = '2.7.16', options, parseOptions, scriptOptions } = testCase;
  const filename = `src\\${JSON.stringify([mode, version, parseOptions])}${testCase.filename ?? '.vue'}`;
  const compilerParseOptions = options || version !== '2.7.16' ? { ...options, vueVersion: version } : undefined;
  const results = {};
  const record = (name, call) => {
    const { rejections } = compiler;
    results[name] = outcomeOf(call);
    if (compiler.rejections !== rejections) doubted.push(name);
  };
  // A warning is printed once in a process, so a test of its own compares that.
  observe(mode, () => {
    const descriptor = compiler.parse({ source, filename, compilerParseOptions, ...parseOptions });
    Object.assign(results, {
      descriptor: { ...descriptor, shouldForceReload: 0 },
      inOrder: JSON.stringify(descriptor),
    });
    if (version.startsWith('2.6.')) return;
    record('shouldForceReload', () => descriptor.shouldForceReload(PREVIOUS_IMPORTS));
    record('script', () =>
      describeScript(descriptor, compiler.compileScript(descriptor, { id: 'data-v-1', ...scriptOptions })),
    );
    const { lang = '', content } = descriptor.script ?? descriptor.scriptSetup ?? {};
    const plugins = [lang.startsWith('ts') ? 'typescript' : 'jsx', lang === 'tsx' && 'jsx', 'decorators-legacy'];
    const code = results.script.content ?? content;
    if (code !== undefined) record('rewritten', () => compiler.rewriteDefault(code, '_main', plugins.filter(Boolean)));
  });
  return results;
}

/** How our results for `{ source, mode, version, options, parseOptions, scriptOptions }` differ, if they do. */
const componentDifference = (testCase, load = published) =>
  difference(run(oursFor(testCase.version, load), testCase), run(oracleFor(testCase.version, load), testCase));

/** A line for each case that differs. `settings` is laid over each case. */
function componentDifferences(cases, settings, load) {
  if (cases.length === 0) throw new Error('There is nothing to compare.');
  return cases.flatMap((testCase) => {
    const found = componentDifference({ ...testCase, ...settings }, load);
    return found ? [`${testCase.name ?? testCase.source}: ${found}`] : [];
  });
}

/**
 * `{ outcome }` or `{ failure }`, against the amended oracle. `plant` may wrap our functions. A script that only Babel
 * rejects may be compiled, or get one of Vue's errors.
 */
function judgeComponent(testCase, plant = (functions) => functions) {
  const doubted = [];
  const theirs = run(oracleFor(testCase.version, amended), testCase, doubted);
  const ours = run(plant(oursFor(testCase.version, amended)), testCase);
  const isCrash = (result) => /^throws (?!Error: \[@vue\/compiler-sfc\]|a SyntaxError)/.test(result);
  const excused = doubted.filter((name) => ours[name] !== theirs[name] && !isCrash(ours[name]));
  // What is rewritten is the compiled script.
  if (excused.includes('script') && !isCrash(ours.rewritten)) excused.push('rewritten');
  for (const name of excused) theirs[name] = ours[name];
  const failure = difference(ours, theirs);
  return failure ? { failure } : { outcome: excused.length > 0 ? 'a script that only Babel rejects' : 'same' };
}

module.exports = { componentDifference, componentDifferences, judgeComponent, oracleFor };
