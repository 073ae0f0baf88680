'use strict';

// Decides each case: the same as upstream, different in a listed way, or a failure.

const { judgeComponent } = require('../../__tests__/support/components');
const { difference } = require('../../__tests__/support/difference');
const { compilers, run } = require('../../__tests__/support/parity');
const { amended, published, withEnvironment } = require('../../__tests__/support/upstream');
const { judgeStyle } = require('./judge-style');

const INHERITED_NAME = new RegExp(Object.getOwnPropertyNames(Object.prototype).join('|'), 'g');
const NO_CODE = 'var render = function () {}\nvar staticRenderFns = []\n';

function parses(...pieces) {
  try {
    new Function(...pieces);
    return true;
  } catch {
    return false;
  }
}

function attempt(compiler, testCase) {
  try {
    return run(compiler, testCase);
  } catch (error) {
    return { error };
  }
}

function compareWithUpstream(testCase, subject) {
  const isTemplate = testCase.api === 'compileTemplate';
  const oracle = isTemplate ? `sfc-${testCase.version ?? '2.7.16'}` : testCase.version;
  const [ours, theirs] = [attempt(subject, testCase), attempt(published(oracle), testCase)];
  if (ours.error) {
    // The hooks in the catalogue can trip over an odd tree, under either compiler.
    return testCase.hooks && theirs.error
      ? { outcome: 'hook throws in both' }
      : { failure: `throws ${ours.error.stack}` };
  }
  if (!theirs.error && !difference(ours, theirs)) return { outcome: 'same' };

  const expected = attempt(amended(oracle), testCase);
  const failure = expected.error ? `upstream throws ${expected.error.message}` : difference(ours, expected);
  if (!failure) return { outcome: 'repaired code' };

  const ordinary = withOrdinaryNames(testCase.source);
  if (ordinary !== testCase.source) {
    const renamed = { ...testCase, source: ordinary };
    const isRight = !compareWithUpstream(renamed, subject).failure && isRenaming(ours, attempt(subject, renamed));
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

/** Babel rejects the code. So must we, unless an engine takes it, or it is TypeScript, which oxc judges. */
function judgeUnparsable(testCase, { code, errors }, rejected) {
  if (errors.length > 0)
    return code === NO_CODE ? { outcome: 'an error where Babel throws' } : { failure: 'code with errors' };
  if (!parses(code) && !testCase.templateOptions?.isTS) return { failure: 'returns broken code where Babel throws' };

  const bare = (text) => text.replace(/_vm\.|_setup\./g, '').replace(/([\p{L}\d_$]+): \1(?![\p{L}\d_$])/gu, '$1');
  return bare(code).includes(bare(rejected.slice(rejected.indexOf('with(this){') + 'with(this){'.length, -3)))
    ? { outcome: 'code that only Babel rejects' }
    : { failure: 'changes code that Babel rejects' };
}

/** With `strict`, no errors means that the code parses, and code that parses gets no new errors. */
function checkStrict({ api, source, mode, options, version }) {
  const common = { ...options, outputSourceRange: true, vueVersion: version };
  const compile = (environment, extra) =>
    run({ [api]: (text) => compilers[api](text, { ...common, ...extra }) }, { api, source, mode: environment }).value;
  const [strict, lenient] = [compile(mode, { strict: true }), compile('development')];
  if (strict.render !== lenient.render) return 'strict changes the code';
  if ([strict.render, ...strict.staticRenderFns].every((body) => parses(body))) {
    return difference(strict.errors, lenient.errors) && 'strict adds an error for code that parses';
  }
  if (strict.errors.length === 0) return 'strict has no error for code that does not parse';
  return (
    strict.errors.slice(lenient.errors.length).some((error) => error.start === undefined) &&
    'a strict error has no range'
  );
}

/** The native screen spares the engine some code. It must never pass what the engine rejects. */
function checkScreen(code) {
  const value = code.replace(/&/g, '&amp;').replace(/"/g, '&quot;');
  const uses = [
    [`<p :a="${value}"/>`, parses(`return ${code}`)],
    [`<x-y #a="${value}"/>`, parses(code, '')],
  ];
  const isSilent = (source) => withEnvironment('development', () => compilers.compile(source).errors.length === 0);
  return uses.some(([source, isValid]) => !isValid && isSilent(source)) && 'the screen passes invalid code';
}

/** `{ outcome }` or `{ failure }`. `subject` stands in for our compilers. */
function judge(testCase, subject = compilers) {
  if (testCase.api === 'compileStyle') return judgeStyle(testCase);
  if (testCase.api === 'parse') return judgeComponent(testCase, subject.plantInComponent);
  if (testCase.api === 'expression') {
    const failure = checkScreen(testCase.source);
    const value = testCase.source.replace(/"/g, '&quot;');
    const source = `<p v-for="${value} in a" @a="${value}">{{ ${testCase.source} }}</p>`;
    const checked = judge({ api: 'compile', mode: 'development', version: '2.7.16', source }, subject);
    if (failure || checked.failure) return { failure: failure || checked.failure };
    const templateOptions = { isTS: testCase.isTS };
    return judge(
      { api: 'compileTemplate', mode: 'production', source: `<p @a="${value}"/>`, templateOptions },
      subject,
    );
  }
  const verdict = compareWithUpstream(testCase, subject);
  const failure = !verdict.failure && /^(ssrC|c)ompile$/.test(testCase.api) && checkStrict(testCase);
  return failure ? { failure } : verdict;
}

module.exports = { judge };
