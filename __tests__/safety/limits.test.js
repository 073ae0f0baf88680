'use strict';

const { once } = require('events');
const { Worker } = require('worker_threads');
const { SHAPES } = require('../../benches/shapes');
const { compilers } = require('../support/parity');
const { runWithSpareMemory } = require('../support/run-alone');
const { withEnvironment } = require('../support/upstream');

const { compile, ssrCompile, compileTemplate, parseComponent, compileToFunctions } = compilers;
const TEMPLATE_COMPILERS = {
  compile,
  ssrCompile,
  compileTemplate: (source, compilerOptions) => compileTemplate({ source, compilerOptions }),
};
const nested = (depth, open = '<b :a="c">', close = '</b>') => open.repeat(depth) + close.repeat(depth);

/** WebAssembly has only the engine's stack. What it does with more than this is in `../wasm/host.test.js`. */
const TAKES =
  BACKEND === 'wasm' ? { plain: 256, heavy: 64, branches: 2000 } : { plain: 512, heavy: 512, branches: 50_000 };

describe.each(['development', 'production'])('in %s', (mode) => {
  describe.each(Object.entries(TEMPLATE_COMPILERS))('%s', (_, compiler) => {
    const errors = (source, options) => withEnvironment(mode, () => compiler(source, options).errors);

    test(`takes ${TAKES.heavy} levels of anything, and refuses 513`, () => {
      expect(errors(nested(TAKES.plain))).toEqual([]);
      expect(
        errors(`<p>${nested(TAKES.heavy - 1, '<x-y v-for="a in b" v-if="a" :key="a" #default="c">', '</x-y>')}</p>`),
      ).toEqual([]);
      expect(
        errors(nested(TAKES.plain), { modules: [{ genData: () => '', transformCode: (el, code) => code }] }),
      ).toEqual([]);
      expect(errors(nested(513))).toEqual([expect.stringContaining('the limit is 512 levels')]);
      expect(errors('<b>'.repeat(1e6), { outputSourceRange: true })).toEqual([
        { msg: expect.any(String), start: 1536, end: 1539 },
      ]);
    });

    test('refuses more than 64 MiB', () => {
      expect(errors('a'.repeat(2 ** 26 + 1))).toEqual([expect.stringContaining('64 MiB')]);
    });

    test(`takes a chain of ${TAKES.branches} v-else-if`, () => {
      expect(errors(`<p><a v-if="a"/>${'<a v-else-if="a"/>'.repeat(TAKES.branches)}</p>`)).toEqual([]);
    });

    test.each([
      ['children', (el) => el.children.push(el)],
      ['branches', (el) => el.ifConditions?.push({ block: { ...el } })],
      ['scoped slots', (el) => Object.assign(el, { plain: false, scopedSlots: { a: el } })],
    ])('refuses a cycle of %s', (_, postTransformNode) => {
      expect(errors('<p v-if="a"/>', { modules: [{ postTransformNode }] })).toEqual([expect.stringContaining('cycle')]);
    });

    test('survives a cycle of parents', () => {
      const preTransformNode = (el) => void (el.parent = el);
      expect(errors('<x-y ref="a" v-model="b" #default/>', { modules: [{ preTransformNode }] })).toEqual([]);
    });
  });
});

test('parseComponent refuses more than 64 MiB, and takes any number of void tags', () => {
  expect(parseComponent('中'.repeat(2 ** 25)).errors).toEqual([expect.stringContaining('64 MiB')]);
  expect(parseComponent(`<template><p>${'<br>'.repeat(1000)}</p></template>`).template.content).toHaveLength(4007);
});

test('compileToFunctions reports a refusal even in production', () => {
  const warn = jest.fn();
  withEnvironment('production', () => compileToFunctions(nested(513), { warn }));
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('the limit is 512 levels'), undefined);
});

test('a panic becomes an error', () => {
  const { native, Hook } = require('../../lib/backend/native');
  const replyWithUnknownNode = () => '{"element":99}';
  expect(() => native.compile('<a/>', 0, Hook.PRE_TRANSFORM, '', replyWithUnknownNode)).toThrow('index out of bounds');
  expect(compile('<a/>').render).toBe("with(this){return _c('a')}");
});

// How the cost grows is measured in benches/growth.js. Anything quadratic would not finish here.
test.each(Object.keys(SHAPES))('%s is compiled at a large size, not refused', (name) => {
  // These two nest their code, and the engine judges the filters.
  const size = { 'v-else-if chain in compileTemplate': TAKES.branches, 'many filters': 500 }[name] ?? 30_000;
  const [small, large] = [100, size].map((count) => SHAPES[name](compilers, count)());
  // A refusal is a complaint that the small input lacks, and leaves less code than it has.
  const complaints = ({ errors = [] }) =>
    new Set(errors.map((error) => (error.msg ?? error.reason ?? error).slice(0, 8)));
  const output = (result) => result.render ?? result.code ?? result.content ?? result.source ?? result;
  expect(complaints(large)).toEqual(complaints(small));
  expect(output(large).length).toBeGreaterThanOrEqual(output(small).length);
});

// The engine reserves more than that for any WebAssembly memory.
if (process.platform === 'linux' && BACKEND === 'addon') {
  /** 2 GB on Node 20, which starts with 730 MB of it. Later versions reserve more for themselves. */
  const runIn2GB = (script) => runWithSpareMemory(script, 1240);

  test('a template that upstream compiles in 2 GB of address space fits too', () => {
    const script = `const { render } = require(${JSON.stringify(require.resolve('../..'))})
      .compile('<p>' + '<input v-model=a :type=b>'.repeat(100000) + '</p>');
      console.log(render.split("_c('input'").length - 1)`;
    expect(runIn2GB(script)).toBe('300000\n');
  });

  test('development code with a map takes memory in proportion', () => {
    const peakInMiB = (elements) => {
      const script = `const { compileTemplate } = require(${JSON.stringify(require.resolve('../../sfc'))});
        const source = '<div>' + '<p :a="b">{{c}}</p>'.repeat(${elements}) + '</div>';
        const { map } = compileTemplate({ source, sourceMap: true, isProduction: false });
        console.log(map.mappings.split(';').length > ${elements} && process.resourceUsage().maxRSS / 1024)`;
      return parseFloat(runIn2GB(script));
    };
    expect(peakInMiB(110_000)).toBeLessThan(250);
    expect(peakInMiB(330_000)).toBeLessThan(750);
  });
}

async function inWorker(script, resourceLimits) {
  const prelude = `const { parentPort } = require('worker_threads');
    const { compile } = require(${JSON.stringify(require.resolve('../..'))});
    const { compileTemplate } = require(${JSON.stringify(require.resolve('../../sfc'))});`;
  const worker = new Worker(`${prelude} parentPort.postMessage(JSON.stringify((${script})()))`, {
    eval: true,
    env: process.env,
    resourceLimits,
  });
  const [[message], [exitCode]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
  expect(exitCode).toBe(0);
  return JSON.parse(message);
}

test('four workers compile at once and exit cleanly', async () => {
  const script = () => {
    const modules = [{ postTransformNode: (el) => (el.attrs[0].value += '+1') }];
    return Array.from({ length: 2000 }, (_, n) => compile(`<p :a="${n}"/>`, { modules }).ast.attrs[0].value);
  };
  const expected = Array.from({ length: 2000 }, (_, n) => `${n}+1`);
  expect(await Promise.all([1, 2, 3, 4].map(() => inWorker(script)))).toEqual(Array(4).fill(expected));
});

test('no expression overflows a small stack', async () => {
  const script = () => {
    const units = [
      '(',
      '[',
      '{a:',
      'f(',
      '`${',
      '!',
      '-',
      'a=',
      'a=>',
      'a?b:',
      'a+',
      'a**',
      'new ',
      'typeof ',
      'a.',
      'a?.',
      'a()+',
      'async()=>',
    ];
    units.push(
      'a<',
      '<a>',
      'a as keyof ',
      '()=>{if(a)b;else ',
      '()=>{a:',
      'class extends ',
      'function(a=',
      '([a=',
      '/"/+(',
      'a\n/(',
    );
    const closers = { '(': ')', '[': ']', '{a:': '}', 'f(': ')', '`${': '}`', 'function(a=': '){}' };
    let returned = 0;
    for (const unit of units) {
      for (const depth of [40, 400, 8000, 50_000]) {
        const source = `<p @a='${unit.repeat(depth)}a${(closers[unit] ?? '').repeat(depth)}'/>`;
        compile(source, { strict: true });
        returned += compileTemplate({ source, isTS: depth < 8000 }).code.length > 0;
      }
    }
    return returned;
  };
  expect(await inWorker(script, { stackSizeMb: 1 })).toBe(28 * 4);
});

test('a deep template is compiled or refused when the stack is nearly used up', async () => {
  const script = () => {
    const source = '<x-y v-if="a" #default>'.repeat(512);
    const dive = () => {
      try {
        return dive();
      } catch {
        return compile(source).render.slice(0, 10);
      }
    };
    return dive();
  };
  expect(await inWorker(script)).toBe('with(this)');
});
