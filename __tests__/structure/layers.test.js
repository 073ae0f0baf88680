'use strict';

// Imports point down only, and never round in a circle. ARCHITECTURE.md says what each layer does.

const fs = require('fs');
const path = require('path');
const { globSync } = require('tinyglobby');
const { importsOf } = require('./imports');

const ROOT = path.join(__dirname, '../..');

/** The parts of a folder, from the bottom up. Those joined by `|` are side by side, and do not import each other. */
const LAYERS = {
  src: `overflow stack origins arena printer strings options source_map css html microsyntax ast assets diagnostic messages host context javascript validate
    codegen optimize parse ssr strict compile code_frame sfc api|protocol fuzzing properties node wasm`.split(/\s+/),
  'src/javascript': 'nodes parsing validity variables screen|rewriting|types mod'.split(' '),
  lib: 'base backend wire project options hooks compiler sfc component adapters|cli|eslint'.split(' '),
  'lib/adapters': 'shared component-utils|jest|vite|webpack'.split(' '),
};

const SOURCES = Object.fromEntries(
  globSync(['src/**/*.rs', 'lib/**/*.js', '!src/lib.rs'], { cwd: ROOT }).map((file) => [
    file,
    fs.readFileSync(path.join(ROOT, file), 'utf8'),
  ]),
);

/** A line for each import that does not point down. The package's entry points lie above all layers. */
function upwardImports(file, sources) {
  return Object.entries(LAYERS).flatMap(([folder, layers]) => {
    const partOf = (it) => it.startsWith(`${folder}/`) && it.slice(folder.length + 1).split(/[/.]/)[0];
    const heightOf = (it) => layers.findIndex((layer) => layer.split('|').includes(partOf(it)));
    if (!partOf(file)) return [];
    if (heightOf(file) < 0) return [`${file} is in no layer`];
    const isAbove = (it) => (partOf(it) ? partOf(it) !== partOf(file) && heightOf(it) >= heightOf(file) : !sources[it]);
    return importsOf(file, sources)
      .filter(isAbove)
      .map((target) => `${file} imports ${target}`);
  });
}

/** A Rust module and the files in its folder are one unit, so a file may use what its own `mod.rs` defines. */
function cycles(sources) {
  const [found, visited] = [[], new Set()];
  const isParent = (target, file) => target.endsWith('/mod.rs') && file.startsWith(target.replace(/mod\.rs$/, ''));
  function visit(file, trail) {
    if (trail.includes(file)) found.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (visited.has(file) || !sources[file]) return;
    visited.add(file);
    for (const target of importsOf(file, sources)) if (!isParent(target, file)) visit(target, [...trail, file]);
  }
  for (const file of Object.keys(sources).sort()) visit(file, []);
  return found;
}

test('imports point down', () => {
  expect(Object.keys(SOURCES)).toEqual(expect.arrayContaining(['src/compile.rs', 'lib/compiler/compile.js']));
  expect(Object.keys(SOURCES).flatMap((file) => upwardImports(file, SOURCES))).toEqual([]);
});

test('no files import each other', () => expect(cycles(SOURCES)).toEqual([]));

test.each([
  ['src/ast/mod.rs', 'use crate::parse::Builder;', 'imports src/parse/'],
  ['src/ast/mod.rs', 'use crate::{\n  arena::{Arena, List},\n  parse,\n};', 'imports src/parse/'],
  ['src/ast/mod.rs', 'use super::parse;', 'imports src/parse/'],
  ['src/ast/fields.rs', 'use super::Span; fn f() { super::super::parse::f() }', 'imports src/parse/'],
  ['src/javascript/parsing/words.rs', 'use crate::javascript::erase_types;', 'imports src/javascript/rewriting/'],
  ['src/new.rs', '', 'is in no layer'],
  ['lib/adapters/new/index.js', '', 'is in no layer'],
  ['lib/wire/ast.js', "require('../base/objects'); require('../hooks/runner')", 'imports lib/hooks/runner.js'],
  ['lib/cli/main.js', "require('../adapters/shared/job')", 'imports lib/adapters/shared/job.js'],
  ['lib/adapters/vite/compiler.js', "require('../jest/transformer')", 'imports lib/adapters/jest/transformer.js'],
  ['lib/cli/commands/check.js', "require('../../../sfc')", 'imports sfc.js'],
])('the check notices %s with %j', (file, source, problem) => {
  expect(upwardImports(file, { ...SOURCES, [file]: source })).toEqual([expect.stringContaining(`${file} ${problem}`)]);
});

test.each([
  [{ 'lib/a.js': "require('./b')", 'lib/b.js': "require('./c')", 'lib/c.js': "() => require('./a')" }],
  [{ 'src/m/mod.rs': 'pub use a::f;', 'src/m/a.rs': 'use super::b::g;', 'src/m/b.rs': 'use crate::m::f;' }],
])('the check notices the circle in %j', (sources) => expect(cycles(sources)).toHaveLength(1));
