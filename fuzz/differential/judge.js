'use strict';

// Decides each case: the same as upstream, different in a listed way, or a failure.

const traverse = require('@babel/traverse').default;
const { judgeComponent, judgeOutput } = require('../../__tests__/support/components');
const { difference } = require('../../__tests__/support/difference');
const { compilers, run } = require('../../__tests__/support/parity');
const { amended, published } = require('../../__tests__/support/upstream');
const { checkExtras, checkScreen, parses, treeOf } = require('./judge-extras');
const { judgeStyle } = require('./judge-style');

const INHERITED_NAME = new RegExp(Object.getOwnPropertyNames(Object.prototype).join('|'), 'g');
const NO_CODE = 'var render = function () {}\nvar staticRenderFns = []\n';

function attempt(compiler, testCase) {
  try {
    return run(compiler, testCase);
  } catch (error) {
    return { error };
  }
}

function compareWithUpstream(testCase, subject, first = published) {
  const isTemplate = testCase.api === 'compileTemplate';
  const oracle = isTemplate ? `sfc-${testCase.version ?? '2.7.16'}` : testCase.version;
  const [ours, theirs] = [attempt(subject, testCase), attempt(first(oracle), testCase)];
  if (ours.error) return judgeThrow(testCase, ours.error, theirs.error, oracle);
  if (!theirs.error && !difference(ours, theirs)) return { outcome: 'same' };

  const expected = attempt(amended(oracle), testCase);
  const failure = expected.error ? `upstream throws ${expected.error.message}` : difference(ours, expected);
  if (!failure) return { outcome: 'repaired code' };

  const ordinary = withOrdinaryNames(testCase.source);
  if (ordinary !== testCase.source) {
    const renamed = { ...testCase, source: ordinary };
    const isRight =
      !compareWithUpstream(renamed, subject, first).failure && isRenaming(ours, attempt(subject, renamed));
    if (isRight) return { outcome: 'inherited name' };
  }
  const rejected = expected.error?.rejectedCode;
  return rejected ? judgeUnparsable(testCase, ours.value, rejected) : { failure };
}

const withOrdinaryNames = (text) => text.replace(INHERITED_NAME, (name) => `${name.slice(0, -1)}Q`);

/** Whether two results have the same code but for those names and the slots' hashes. */
function isRenaming(...results) {
  const [inherited, ordinary] = results.map(({ value }) => {
    const code = JSON.stringify([value.code, value.render, value.staticRenderFns]);
    return withOrdinaryNames(code).replace(/,null,false,\d+/g, '');
  });
  return inherited === ordinary;
}

/** A hook may trip over an odd tree. It must then throw the same under upstream, with or without our repairs. */
function judgeThrow(testCase, error, theirs, oracle) {
  const failure = { failure: `throws ${error.stack}` };
  if (testCase.hooks === undefined) return failure;
  const isSame = (other) => other?.name === error.name && other.message === error.message;
  if (isSame(theirs) || isSame(attempt(amended(oracle), testCase).error)) return { outcome: 'hook throws in both' };
  // Vue trips later over what we refuse at once.
  const isRefusal = theirs && error.name === 'TypeError' && error.message.startsWith('The hook ');
  return isRefusal ? { outcome: 'hook breaks the tree in both' } : failure;
}

/** Babel rejects the code. So must we, unless an engine takes it, or it is TypeScript, which oxc judges. */
function judgeUnparsable(testCase, { code, errors }, rejected) {
  if (errors.length > 0)
    return code === NO_CODE ? { outcome: 'an error where Babel throws' } : { failure: 'code with errors' };
  if (!parses(code) && !testCase.templateOptions?.isTS) return { failure: 'returns broken code where Babel throws' };

  const bare = (text) => text.replace(/_vm\.|_setup\./g, '').replace(/([\p{L}\d_$]+): \1(?![\p{L}\d_$])/gu, '$1');
  const body = rejected.slice(rejected.indexOf('with(this){') + 'with(this){'.length, -3);
  if (!bare(code).includes(bare(body))) return { failure: 'changes code that Babel rejects' };

  // TypeScript's compiler is the second opinion. It writes the code again in a form that Babel reads.
  const { transpile, ScriptTarget } = require('typescript');
  const tree = treeOf(transpile(code, { target: ScriptTarget.ESNext }));
  if (!tree && parses(code)) return { failure: 'no parser can judge code that Babel rejects' };
  if (!tree) return { outcome: 'TypeScript that only oxc reads' };
  const wrong = wronglyPrefixed(tree);
  return wrong
    ? { failure: `misreads ${wrong} in code that Babel rejects` }
    : { outcome: 'code that only Babel rejects' };
}

/** A variable that should have `_vm.` and lacks it, or a local one that has it. */
function wronglyPrefixed(tree) {
  let wrong;
  const isGlobal = (name) => name in globalThis || name === 'require' || name === 'arguments';
  traverse(tree, {
    Program: ({ scope }) => void (wrong = Object.keys(scope.globals).find((name) => !isGlobal(name))),
    MemberExpression({ node: { object, property }, scope }) {
      const isLocal = scope.getBinding(property.name) !== scope.getBinding('_vm')?.scope.getBinding(property.name);
      if (object.name === '_vm' && isLocal) wrong = property.name;
    },
  });
  return wrong;
}

/** One piece of code, in each kind of place that a template has for it. */
function judgeExpression({ source: code, isTS, extras }, subject) {
  const value = code.replace(/"/g, '&quot;');
  const everywhere = `<p v-for="${value} in a" @a="${value}">{{ ${code} }}</p>`;
  const module = { api: 'compileTemplate', mode: 'production', templateOptions: { isTS, isProduction: false } };
  // Condensed, these line breaks are spaces again, and the layout tries to break a line at each of them.
  const spread = { source: `<p>{{ ${code.replaceAll(' ', '\n')} }}</p>`, options: { whitespace: 'condense' }, extras };
  const failure =
    checkScreen(code, subject) ||
    judge({ api: 'compile', mode: 'development', version: '2.7.16', source: everywhere }, subject).failure ||
    checkExtras({ ...module, ...spread }, subject);
  return failure ? { failure } : judge({ ...module, source: `<p @a="${value}"/>`, extras }, subject);
}

let calls = 0;

/**
 * Each side reports a template's errors once, and then answers from its cache, so a comment makes the template new.
 * The published oracle never ends on the frames of some errors.
 */
const judgeFunctions = (testCase, subject) =>
  compareWithUpstream({ ...testCase, source: `<!--${calls++}-->${testCase.source}` }, subject, amended);

/** Against the amended oracle, since the published one never ends on some ranges. */
function judgeFrame({ source, range }, subject) {
  const frameOf = (compiler) => compiler.generateCodeFrame(source, ...range.map((offset) => offset ?? undefined));
  const failure = difference(frameOf(subject), frameOf(amended()));
  return failure ? { failure } : { outcome: 'same' };
}

/** `{ outcome }` or `{ failure }`. `subject` stands in for our compilers. */
function judge(testCase, subject = compilers) {
  if (testCase.api === 'compileStyle') return judgeStyle(testCase);
  if (testCase.api === 'output') return judgeOutput(testCase);
  if (testCase.api === 'parse') return judgeComponent(testCase, subject.plantInComponent);
  if (testCase.api === 'expression') return judgeExpression(testCase, subject);
  if (testCase.api === 'generateCodeFrame') return judgeFrame(testCase, subject);
  if (testCase.api.endsWith('ToFunctions')) return judgeFunctions(testCase, subject);
  const verdict = compareWithUpstream(testCase, subject);
  const hasResult = verdict.outcome && !verdict.outcome.startsWith('hook ');
  const failure = hasResult && testCase.api !== 'parseComponent' && checkExtras(testCase, subject);
  return failure ? { failure } : verdict;
}

module.exports = { judge };
