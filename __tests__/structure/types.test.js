'use strict';

// `tsc` passes whatever it sees as `any`. These tests keep it from passing that way.

const fs = require('fs');
const path = require('path');
const ts = require('typescript');

const ROOT = path.join(__dirname, '../..');
const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);

describe('tsc refuses a misspelling', () => {
  const MISSPELLINGS = [
    ['a field of a descriptor that is written', 'lib/wire/descriptor.js', 'descriptor.scriptSetup', 'scriptsetup'],
    ['a field of a descriptor that is read', 'lib/sfc/parse.js', 'descriptor.cssVars', 'cssVariables'],
    ['a field of a block', 'lib/component/compile-component.js', 'style.content', 'contents'],
    ['a field of an element', 'lib/wire/ast.js', 'element.staticClass', 'staticClasses'],
    ['an option that is asked for', 'lib/sfc/module-settings.js', "'isFunctional", 'functional'],
    ['an option that is met', 'lib/options/settings.js', "case 'expectHTML", 'expectHtml'],
    ['an option after a check for an object', 'lib/sfc/compile-template.js', "'preprocessLang", 'preprocessorLang'],
    ['a field of a result', 'lib/sfc/compile-template.js', 'result.map', 'sourceMap'],
    ['a field of a map', 'lib/sfc/parse.js', ' sourcesContent', 'sourceContents'],
    ['a field of a problem', 'lib/compiler/functions.js', 'error.msg', 'message'],
    ['a function that an entry point exports', 'sfc.js', 'component.compileStyleAsync', 'compileStyle'],
  ].map(([what, file, right, word]) => ({ what, file: path.join(ROOT, file), right, word }));

  // All are planted at once, as most of the time goes into reading the declarations.
  const sources = new Map();
  const lines = MISSPELLINGS.map(({ file, right, word }) => {
    const source = sources.get(file) ?? fs.readFileSync(file, 'utf8');
    if (!source.includes(right)) throw new Error(`${file} no longer has ${right}. Plant the misspelling elsewhere.`);
    sources.set(file, source.replace(right, right.replace(/\w+$/, word)));
    return source.slice(0, source.indexOf(right)).split('\n').length - 1;
  });
  const readFile = (file) => sources.get(path.resolve(file)) ?? ts.sys.readFile(file);
  let program;
  beforeAll(() => {
    const host = Object.assign(ts.createCompilerHost(options), { readFile });
    program = ts.createProgram([...sources.keys()], options, host);
  });

  test.each(MISSPELLINGS.map((it, index) => ({ ...it, line: lines[index] })))('of $what', ({ file, line }) => {
    const source = program.getSourceFile(file);
    const errors = program.getSemanticDiagnostics(source);
    expect(errors.map(({ start }) => source.getLineAndCharacterOfPosition(start).line)).toContain(line);
  });
});

/** Each `any` and `Bag` in a file's types, which includes JSDoc's `*` and `?`. */
function looseTypes(file) {
  const source = ts.createSourceFile(file, fs.readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
  const { AnyKeyword, JSDocAllType, JSDocUnknownType } = ts.SyntaxKind;
  const found = new Set();
  (function visit(node) {
    if ([AnyKeyword, JSDocAllType, JSDocUnknownType].includes(node.kind) || node.escapedText === 'Bag') found.add(node);
    node.jsDoc?.forEach(visit);
    ts.forEachChild(node, visit);
  })(source);
  const lineOf = (node) => source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  return [...found].map((node) => `${path.relative(ROOT, file)}:${lineOf(node)}`);
}

test('outside the hooks, at most 30 types are loose', () => {
  const isHook = (file) => file.includes('/lib/hooks/');
  expect(fileNames.filter(isHook).flatMap(looseTypes)).not.toEqual([]);
  // Most of these repeat Vue's own declarations.
  const loose = fileNames.filter((file) => !isHook(file)).flatMap(looseTypes);
  expect(loose.length > 30 ? loose : []).toEqual([]);
});
