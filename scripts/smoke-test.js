'use strict';

// Runs the library and the command line once, on any supported Node and with no development dependency.
// It tests the checkout, or else the installed package if it is copied into a project.

const assert = require('assert').strict;
const { spawnSync } = require('child_process');
const path = require('path');
const compiler = require('vtc-native');
const { compileTemplate } = require('vtc-native/sfc');

const source = '<p :title="a">{{ b }} é😀</p>';
const render = `with(this){return _c('p',{attrs:{"title":a}},[_v(_s(b)+" é😀")])}`;

assert.equal(compiler.compile(source).render, render);
assert.equal(compiler.compile(source).ast?.tag, 'p');
assert.match(compiler.ssrCompile(`<div>${source}</div>`).render, /_ssrAttr\("title",a\)/);
assert.ok(String(compiler.compileToFunctions(source).render).includes(render));
assert.match(String(compiler.ssrCompileToFunctions(`<div>${source}</div>`).render), /_ssrNode/);
assert.equal(compiler.parseComponent(`<template>${source}</template>`).template?.content, source);
assert.equal(compiler.generateCodeFrame('<p>', 1, 2), '1  |  <p>\n   |   ^');
assert.match(compileTemplate({ source }).code, /_vm\._s\(_vm\.b\)/);
assert.match(compiler.compile('<p :a="b c"></p>', { strict: true }).errors[0], /^invalid expression/);

// Each C library reports the stack in its own way, and a build calls from deep inside its own code.
/** @type {(frames: number) => unknown[]} */
const errorsFromDepth = (frames) =>
  frames > 0 ? errorsFromDepth(frames - 1) : compiler.compile('<b :a="c">'.repeat(200) + '</b>'.repeat(200)).errors;
assert.deepEqual(errorsFromDepth(2000), []);

/** @type {import('vtc-native').CompilerModule} */
const rename = { postTransformNode: (element) => void (element.tag = 'q') };
assert.equal(compiler.compile(source, { modules: [rename] }).render, render.replace("'p'", "'q'"));

/** @type {(args: string[], status: number, input?: string) => string} */
function cli(args, status, input) {
  const root = path.dirname(require.resolve('vtc-native/package.json'));
  const run = spawnSync(process.execPath, ['bin/vtc-native.js', ...args], { cwd: root, input, encoding: 'utf8' });
  assert.deepEqual([run.status, run.stderr], [status, '']);
  return run.stdout;
}

assert.ok(cli(['compile'], 0, source).includes(render));
assert.match(cli(['check', '-'], 0, source), /0 errors/);
assert.match(cli(['check', '-'], 1, '<p :a="b c"></p>'), /<stdin>:1:4/);

console.log(`Passed on Node ${process.version}, ${process.platform}-${process.arch}.`);
