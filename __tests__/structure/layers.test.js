'use strict';

// Imports point down only. ARCHITECTURE.md says what each layer does.

const fs = require('fs');
const path = require('path');

const ROOT = path.join(__dirname, '../..');

/** From the bottom up. */
const LAYERS = {
  src: `overflow origins arena printer strings options source_map html microsyntax ast assets diagnostic messages host context javascript validate
    codegen optimize parse ssr strict compile code_frame sfc protocol node wasm`.split(/\s+/),
  lib: 'base backend wire options hooks compiler sfc adapters cli'.split(' '),
};

const filesIn = (folder) =>
  fs
    .readdirSync(path.join(ROOT, folder), { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`));

const layerOf = (file) => file.split('/')[1].replace(/\.\w+$/, '');

/** The top-level modules that Rust code names, through `crate::` or through enough of `super::`. */
function rustImports(file, source) {
  const [code] = source.replace(/^\s*\/\/.*/gm, '').split(/^#\[cfg\(test\)\]\nmod tests/m);
  const depth = file.replace(/\/mod\.rs$/, '').split('/').length - 1;
  const paths = code.matchAll(new RegExp(String.raw`(?:\bcrate::|(?:super::){${depth}})(\w+|\{[^;]*\})`, 'g'));
  return [...paths].flatMap(([, named]) => named.replace(/::(\w+|\{[^}]*\})/g, '').match(/\w+/g));
}

/** The layers that JavaScript code requires. The package's entry points lie above them all. */
function scriptImports(file, source) {
  const requests = [...source.matchAll(/\brequire(?:\.resolve)?\('(\.[^']*)'\)/g)].map(([, request]) => request);
  return requests
    .map((request) => path.posix.join(path.posix.dirname(file), request))
    .filter((target) => target !== 'package.json' && !target.endsWith('.wasm'))
    .map((target) => (target.startsWith('lib/') ? layerOf(target) : `${target}.js`));
}

/** A line for each import that does not point down. */
function violations(file, source) {
  const layers = LAYERS[file.split('/')[0]];
  if (!layers.includes(layerOf(file))) return [`${file} is in no layer`];
  const allowed = layers.slice(0, layers.indexOf(layerOf(file)) + 1);
  const imports = (file.endsWith('.rs') ? rustImports : scriptImports)(file, source);
  return imports.filter((layer) => !allowed.includes(layer)).map((layer) => `${file} imports ${layer}`);
}

test.each([
  ['src', /\.rs$/],
  ['lib', /\.js$/],
])('imports in %s point down', (folder, extension) => {
  const files = filesIn(folder).filter((file) => extension.test(file) && file !== 'src/lib.rs');
  expect(files.length).toBeGreaterThan(LAYERS[folder].length);
  expect(files.flatMap((file) => violations(file, fs.readFileSync(path.join(ROOT, file), 'utf8')))).toEqual([]);
});

test.each([
  ['src/ast/mod.rs', 'use crate::parse::Builder;', 'imports parse'],
  ['src/ast/mod.rs', 'use crate::{\n  arena::{Arena, List},\n  parse,\n};', 'imports parse'],
  ['src/ast/mod.rs', 'use super::parse;', 'imports parse'],
  ['src/ast/fields.rs', 'use super::Span; fn f() { super::super::parse::f() }', 'imports parse'],
  ['src/new.rs', '', 'is in no layer'],
  ['lib/wire/ast.js', "require('../base/objects'); require('../hooks/runner')", 'imports hooks'],
  ['lib/cli/commands/check.js', "require('../../../sfc')", 'imports sfc.js'],
])('the check notices %s with %j', (file, source, problem) => {
  expect(violations(file, source)).toEqual([`${file} ${problem}`]);
});
