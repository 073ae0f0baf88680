'use strict';

// Judges the options that upstream lacks. Each is compared with our own result without it, which upstream judges.
// A check returns what is wrong, if anything is.

const { parse } = require('@babel/parser');
const traverse = require('@babel/traverse').default;
const { decode } = require('@jridgewell/sourcemap-codec');
const { difference } = require('../../__tests__/support/difference');
const { run } = require('../../__tests__/support/parity');
const { syntaxTree } = require('../../__tests__/support/syntax-tree');
const { withEnvironment } = require('../../__tests__/support/upstream');

function parses(...pieces) {
  try {
    new Function(...pieces);
    return true;
  } catch {
    return false;
  }
}

const bodiesOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns];

/** Compiles a case of `compile` or `ssrCompile` with more options, and without its hooks. */
function compileWith(subject, { api, source, options, version }, mode, more) {
  const all = { ...options, outputSourceRange: true, vueVersion: version, ...more };
  return run({ [api]: (text) => subject[api](text, all) }, { api, source, mode }).value;
}

/** With `strict`, no errors means that the code parses, and code that parses gets no new errors. */
function checkStrict(testCase, subject) {
  const strict = compileWith(subject, testCase, testCase.mode, { strict: true });
  const lenient = compileWith(subject, testCase, 'development');
  if (strict.render !== lenient.render) return 'strict changes the code';
  if (bodiesOf(strict).every((body) => parses(body))) {
    // `strict` gives a range to the one error of Vue's that has none.
    const asVue = (error, index) =>
      Object.keys(lenient.errors[index] ?? {}).join() === 'msg' ? { msg: error.msg } : error;
    return difference(strict.errors.map(asVue), lenient.errors) && 'strict adds an error for code that parses';
  }
  if (strict.errors.length === 0) return 'strict has no error for code that does not parse';
  const added = strict.errors.slice(lenient.errors.length);
  return added.some((error) => error.start === undefined) && 'a strict error has no range';
}

/** `eraseTypes` leaves a template of sound JavaScript alone, and makes any other one parse or fail. */
function checkErasure(testCase, subject) {
  const plain = compileWith(subject, testCase, 'development');
  const erased = compileWith(subject, testCase, testCase.mode, { eraseTypes: true, strict: true });
  if (plain.errors.length === 0 && bodiesOf(plain).every((body) => parses(body))) {
    const isSame = erased.errors.length === 0 && !difference(bodiesOf(erased), bodiesOf(plain));
    return !isSame && 'eraseTypes changes a template that has no types';
  }
  const isSound = erased.errors.length > 0 || bodiesOf(erased).every((body) => parses(body));
  return !isSound && 'eraseTypes leaves code that does not parse, with no error';
}

/** `typed` is the case's source with types added. */
function checkTwin(testCase, subject) {
  const plain = compileWith(subject, testCase, testCase.mode);
  const erased = compileWith(subject, { ...testCase, source: testCase.typed }, testCase.mode, { eraseTypes: true });
  const found = difference([bodiesOf(erased), erased.errors.length], [bodiesOf(plain), plain.errors.length]);
  return found && `eraseTypes gives other code than for the template without types: ${found}`;
}

/** The native screen spares the engine some code. It must never pass what the engine rejects. */
function checkScreen(code, subject) {
  const value = code.replace(/&/g, '&amp;').replace(/"/g, '&quot;');
  const uses = [
    [`<p :a="${value}"/>`, parses(`return ${code}`)],
    [`<x-y #a="${value}"/>`, parses(code, '')],
  ];
  const isSilent = (source) => withEnvironment('development', () => subject.compile(source).errors.length === 0);
  return uses.some(([source, isValid]) => !isValid && isSilent(source)) && 'the screen passes invalid code';
}

function treeOf(code, isTS) {
  try {
    return parse(code, { errorRecovery: true, plugins: isTS ? ['typescript'] : [] });
  } catch {
    return undefined;
  }
}

/** `prettify` adds only line breaks and empty comments, and none that changes the program. */
function checkLayout(plain, pretty, isTS) {
  const squeezed = (code) => code.replace(/[\s/]/g, '');
  if (squeezed(plain) !== squeezed(pretty)) return 'prettify changes more than the layout';
  const [before, after] = [plain, pretty].map((code) => treeOf(code, isTS));
  return before && (!after || syntaxTree(before) !== syntaxTree(after)) && 'prettify changes the program';
}

/** Code generation brings these in, so they have no place in the template. */
const GENERATED = /^(_[a-z]|_ssr\w+|_self|\$set|\$forceUpdate)$/;

/** The names that follow `_vm.`, but for those spelled with escapes. Without a tree, those in strings count too. */
function prefixedNames(code, isTS) {
  const tree = treeOf(code, isTS);
  if (!tree) return [...code.matchAll(/\b_vm\.([\p{L}\d_$]+)(?![\p{L}\d_$\\])/gu)].map(([, name]) => name);
  const names = [];
  traverse.cheap(tree, ({ type, object, property, computed }) => {
    if (type !== 'MemberExpression' || object.name !== '_vm' || computed) return;
    if (code.startsWith(property.name, property.start)) names.push(property.name);
  });
  return names;
}

/** Each named segment joins a variable to its own name. With no hooks, each of the component's variables has one. */
function checkMap({ code, map }, source, hasHooks, isTS) {
  const [codeLines, sourceLines] = [code.split(/\r\n|[\n\r\u2028\u2029]/), source.split('\n')];
  // A name may be spelled with escapes or character references.
  const isAt = (text, name) => text.startsWith(name) || /^[\p{L}\d_$]*[\\&]/u.test(text);
  const mapped = new Set();
  for (const [line, segments] of decode(map.mappings).entries()) {
    for (const [column, , sourceLine, sourceColumn, index] of segments) {
      const [generated, written] = [codeLines[line]?.slice(column), sourceLines[sourceLine]?.slice(sourceColumn)];
      if (!generated || !written) return 'the map points past the end of a line';
      if (index === undefined) continue;
      const name = map.names[index];
      if (!isAt(generated.replace(/^_(vm|setup)\./, ''), name) && !isAt(generated, name))
        return `the map misplaces ${name} in the code`;
      if (!isAt(written, name)) return `the map misplaces ${name} in the template`;
      mapped.add(name);
    }
  }
  const used = hasHooks ? [] : prefixedNames(code, isTS);
  const lost = used.find((name) => !mapped.has(name) && !GENERATED.test(name));
  return lost && `the map lacks ${lost}`;
}

/** `prettify` and `sourceMap`, alone or together. */
function checkModule(testCase, subject) {
  const { source, hooks, templateOptions, extras } = testCase;
  const build = (more) => run(subject, { ...testCase, templateOptions: { ...templateOptions, ...more } }).value;
  const [plain, full] = [build(), build(extras)];
  if (difference(full.errors, plain.errors)) return 'prettify or sourceMap changes the errors';
  if (plain.errors.length > 0) return full.code !== plain.code && 'code with errors';
  const unmapped = extras.prettify && extras.sourceMap ? build({ prettify: true }) : plain;
  if (extras.sourceMap && full.code !== unmapped.code) return 'sourceMap changes the code';
  return (
    (full.code !== plain.code && checkLayout(plain.code, full.code, templateOptions?.isTS)) ||
    (extras.sourceMap && checkMap(full, source, hooks !== undefined, templateOptions?.isTS))
  );
}

/** Every check that applies to a case of `compile`, `ssrCompile` or `compileTemplate`. */
function checkExtras(testCase, subject) {
  const { api, extras = {}, typed } = testCase;
  if (api === 'compileTemplate') return (extras.prettify || extras.sourceMap) && checkModule(testCase, subject);
  return (
    checkStrict(testCase, subject) ||
    (extras.eraseTypes && checkErasure(testCase, subject)) ||
    (typed && checkTwin(testCase, subject))
  );
}

module.exports = { checkExtras, checkScreen, parses, treeOf };
