'use strict';

// Runs `parse`, `compileScript` and `rewriteDefault` as a bundler does, and compares the results with upstream's.

const { parse: parseWithBabel } = require('@babel/parser');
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
function oursFor(version = '2.7.16', load = published, onRepair = undefined) {
  const isNative = /^2\.7\.1[4-6]$/.test(version);
  const loadCompilerSfc = () => (isNative ? undefined : oracleFor(version, load));
  return componentFunctionsFor({ vueVersion: version, loadCompilerSfc, onRepair });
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

const pluginsFor = (lang = '') =>
  [lang.startsWith('ts') ? 'typescript' : 'jsx', lang === 'tsx' && 'jsx', 'decorators-legacy'].filter(Boolean);

/** Babel's complaint, if it has one. */
function syntaxErrorIn(code, lang) {
  try {
    parseWithBabel(code, { sourceType: 'module', plugins: pluginsFor(lang) });
    return undefined;
  } catch (error) {
    return error.message;
  }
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
    const { lang, content } = descriptor.script ?? descriptor.scriptSetup ?? {};
    const code = results.script.content ?? content;
    if (code !== undefined) record('rewritten', () => compiler.rewriteDefault(code, '_main', pluginsFor(lang)));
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

/** If the scripts parse and we compile them, what we make of them parses too, whatever Vue makes of them. */
function brokenOutput({ descriptor: { source, script, scriptSetup }, script: compiled, rewritten }) {
  const blocks = [script, scriptSetup].filter(Boolean);
  const lang = blocks[0]?.lang;
  if (/^throws /.test(compiled) || !/^(jsx|tsx?)?$/.test(lang ?? '')) return undefined;
  const outputs = [compiled?.content, !/^throws /.test(rewritten) && rewritten?.concat('\nexport default _main')];
  const error = outputs.map((code) => code && syntaxErrorIn(code, lang)).find(Boolean);
  if (!error || blocks.some(({ start, end }) => syntaxErrorIn(source.slice(start, end), lang))) return undefined;
  return `the scripts parse, and our output does not: ${error}`;
}

/** Only that, with no oracle, which is many times faster. */
function judgeOutput(testCase) {
  const ours = run(oursFor(testCase.version), {
    ...testCase,
    scriptOptions: { ...testCase.scriptOptions, sourceMap: false },
  });
  const failure = brokenOutput(ours);
  return failure ? { failure } : { outcome: ours.script.content === undefined ? 'refused or unchanged' : 'compiled' };
}

/** Before 2.7.14, `rewriteDefault` is that of 2.7.14, and so is a script that needs a repair. */
function amendedFor(version, isRepaired) {
  const own = oracleFor(version, amended);
  if (!/^2\.7\.(\d|1[0-3])$/.test(version)) return own;
  const later = oracleFor('2.7.14', amended);
  return {
    parse: own.parse,
    compileScript: (isRepaired ? later : own).compileScript,
    rewriteDefault: later.rewriteDefault,
    get rejections() {
      return own.rejections + later.rejections;
    },
  };
}

const REFUSED_TYPE = /^throws Error: \[@vue\/compiler-sfc\] type argument passed to/;
const isCrash = (result) => /^throws (?!Error: \[@vue\/compiler-sfc\]|a SyntaxError)/.test(result);

/** Whether the same imports and names come out, apart from more props. */
function addsOnlyProps(ours, theirs) {
  const [[bindings, imports], [known, theirImports]] = [ours, theirs].map((it) => JSON.parse(it.inOrder ?? '[{}]'));
  const kept = Object.entries(bindings).filter(([name, kind]) => name in known || kind !== 'props');
  return !difference([Object.fromEntries(kept), imports], [known, theirImports]);
}

/**
 * `{ outcome }` or `{ failure }`, against the amended oracle. `plant` may wrap our functions. A script that only Babel
 * rejects may be compiled, or get one of Vue's errors. The props that Vue 2.7 cannot read are for Vue 3.5 to judge,
 * in `parity/types.test.js`.
 */
function judgeComponent(testCase, plant = (functions) => functions) {
  const [doubted, repairs] = [[], []];
  const functions = oursFor(testCase.version, amended, (code) => repairs.push(code));
  let isRepaired = false;
  function compileScript(...args) {
    const before = repairs.length;
    const script = functions.compileScript(...args);
    isRepaired = repairs.length > before;
    return script;
  }
  const ours = run(plant({ ...functions, compileScript }), testCase);
  const theirs = run(amendedFor(testCase.version, isRepaired), testCase, doubted);
  const broken = ours.script && brokenOutput(ours);
  if (broken) return { failure: broken };

  const isForVue3 =
    (REFUSED_TYPE.test(theirs.script) && ours.script !== theirs.script) ||
    (repairs.includes('overlooked-prop') && addsOnlyProps(ours.script, theirs.script));
  const unjudged = isForVue3 ? ['script', ...doubted] : doubted;
  const excused = unjudged.filter((name) => ours[name] !== theirs[name] && !isCrash(ours[name]));
  // What is rewritten is the compiled script.
  if (excused.includes('script') && !isCrash(ours.rewritten)) excused.push('rewritten');
  const isRejected = excused.some((name) => difference(ours[name], theirs[name]));
  for (const name of excused) theirs[name] = ours[name];
  const failure = difference(ours, theirs);
  if (failure) return { failure };
  if (isForVue3) return { outcome: 'a type that Vue 2.7 cannot read' };
  return { outcome: isRejected ? 'a script that only Babel rejects' : 'same' };
}

module.exports = { componentDifference, componentDifferences, judgeComponent, judgeOutput, oracleFor, syntaxErrorIn };
