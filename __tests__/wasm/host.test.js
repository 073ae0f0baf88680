'use strict';

const fs = require('fs');
const { compile } = require('../..');
const { compileTemplate } = require('../../sfc');
const { Hook, native } = require('../../lib/backend/native');
const { MODULE } = require('../../scripts/wasm-module');
const { withLittleStack } = require('../support/little-stack');

const PLAIN = "with(this){return _c('a')}";
const TOO_DEEP = [expect.stringContaining("nested too deeply for WebAssembly's stack")];
const HEAVY = '<x-y v-for="a in b" v-if="a" :key="a" #default="c">'.repeat(512);
const panic = () => native.compile('<a/>', 0, Hook.PRE_TRANSFORM, '', () => '{"element":99}');
const withHook = (postTransformNode) => ({ modules: [{ postTransformNode }] });

/** The memory of each instance that is made from now on, by a new copy of the library. */
function watchInstances() {
  const memories = [];
  const { Instance } = WebAssembly;
  jest.spyOn(WebAssembly, 'Instance').mockImplementation((...args) => {
    const instance = new Instance(...args);
    memories.push(instance.exports.memory);
    return instance;
  });
  jest.resetModules();
  return { memories, compile: require('../..').compile };
}
afterEach(() => jest.restoreAllMocks());

test('the module is under 3 MB', () => {
  expect(fs.statSync(MODULE).size).toBeLessThan(3_000_000);
});

test('a trap is an ordinary error, and the next call works', () => {
  for (let round = 0; round < 50; round++) {
    expect(panic).toThrow(expect.objectContaining({ name: 'Error', message: expect.stringContaining('index out of') }));
    expect(compile('<a/>').render).toBe(PLAIN);
  }
});

test.each([
  ['elements', () => withLittleStack(() => compile(HEAVY))],
  [
    'expressions',
    () => withLittleStack(() => compileTemplate({ source: `<p :a="${'['.repeat(400)}${']'.repeat(400)}"/>` })),
  ],
])('too deep %s are refused, and the next call works', (_, run) => {
  const { errors, ast } = run();
  expect(errors).toEqual(TOO_DEEP);
  expect(ast).toBeUndefined();
  expect(compile('<a/>').render).toBe(PLAIN);
});

test('an overflow runs no hook twice', () => {
  const hook = jest.fn((element) => void element.attrsList);
  expect(withLittleStack(() => compile(HEAVY, withHook(hook))).errors).toEqual(TOO_DEEP);
  expect(hook).toHaveBeenCalledTimes(512);
});

test.each([
  ['a trap', () => expect(panic).toThrow('index out of bounds')],
  ['an overflow', () => expect(withLittleStack(() => compile(HEAVY)).errors).toEqual(TOO_DEEP)],
])('%s in a compilation that a hook starts leaves the outer one whole', (_, fail) => {
  const hook = jest.fn((element) => {
    fail();
    element.attrs[0].value += '+1';
  });
  expect(compile('<a :b="c"><a :b="d"/></a>', withHook(hook))).toMatchObject({
    render: `with(this){return _c('a',{attrs:{"b":c+1}},[_c('a',{attrs:{"b":d+1}})])}`,
    errors: [],
  });
  expect(hook).toHaveBeenCalledTimes(2);
});

test('hooks that compile inside each other can read every outer tree, and need only a few instances', () => {
  const { memories, compile } = watchInstances();
  const elements = [];
  let seen;
  function descend(element) {
    if (elements.push(element) < 20) compile(`<a :b="${elements.length}"/>`, withHook(descend));
    else seen = elements.map(({ attrs }) => Number(attrs[0].value));
  }
  compile('<a :b="0"/>', withHook(descend));
  expect([seen, memories.length]).toEqual([[...Array(20).keys()], 8]);
});

test('the memory may grow between two calls of a hook', () => {
  const { memories, compile } = watchInstances();
  const large = '中'.repeat(3e6);
  const sizes = [];
  function grow(element) {
    sizes.push(memories[0].buffer.byteLength);
    element.attrs[0].value += large;
  }
  const { render } = compile('<a :b="é"><a :b="é"/></a>', withHook(grow));
  expect(render.replaceAll(large, '+')).toBe(`with(this){return _c('a',{attrs:{"b":é+}},[_c('a',{attrs:{"b":é+}})])}`);
  expect(sizes[1]).toBeGreaterThan(sizes[0]);
});

test('the memory is flat, and a huge template does not pin its peak', () => {
  const { memories, compile } = watchInstances();
  const sizeAfter = (count) => {
    for (let id = 0; id < count; id++)
      compile(
        `<p id="${id}" :a="b c">é{{ a }}</p>`,
        withHook((el) => el.attrs),
      ).ast;
    return memories.at(-1).buffer.byteLength;
  };
  const size = sizeAfter(500);
  expect([sizeAfter(5000), memories.length]).toEqual([size, 1]);
  compile(`<p>${'a'.repeat(2e7)}</p>`);
  expect([sizeAfter(500) <= size, memories.length]).toEqual([true, 2]);
});
