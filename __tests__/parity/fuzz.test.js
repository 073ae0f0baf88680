'use strict';

const { fuzz } = require('../../fuzz/differential/run');
const { judge } = require('../../fuzz/differential/judge');
const { HOOKED_OPTIONS } = require('../support/modules');
const { compilers } = require('../support/parity');

test('5,000 seeded cases show no difference beyond the listed ones', () => {
  const { outcomes, failures } = fuzz(5000, 0);
  expect(failures).toEqual([]);
  expect(outcomes.same).toBeGreaterThan(4500);
});

describe('the judge catches a planted fault', () => {
  const broken = (change) => ({
    ...compilers,
    compileTemplate(options) {
      const result = compilers.compileTemplate(options);
      return Object.assign(result, { code: change(result.code) });
    },
  });

  test.each([
    ['<p @a="p.catch(e)"/>'],
    ['<p @a="a(); for (const k of m) f(k)"/>'],
    ['<p :a="b"> __render__ </p>'],
    ['<img :a="b" srcset="./a,b.png 1x">', { transformAssetUrls: true }],
    ['<p @a="({ a = 1 } = b)"/>'],
    ['<p @constructor="a"/>'],
    ['<p @a="b!.c"/>', { isTS: true }],
  ])('in %s', (source, templateOptions = {}) => {
    const testCase = { api: 'compileTemplate', mode: 'production', source, templateOptions };
    expect(judge(testCase).failure).toBeUndefined();
    expect(
      judge(
        testCase,
        broken(() => 'WRONG('),
      ).failure,
    ).toBeDefined();
    expect(
      judge(
        testCase,
        broken((code) => code.replace(/(return.*)_vm\./, '$1')),
      ).failure,
    ).toBeDefined();
  });
});

describe('each judge catches its own planted fault', () => {
  /** Our compilers, where `change` may give fields of the result of `api`. It also sees the options. */
  const planted = (api, change) => ({
    ...compilers,
    [api](...args) {
      const result = compilers[api](...args);
      return Object.assign(result, change(result, args.at(-1)));
    },
  });
  const inCode = (from, to, option) =>
    planted('compileTemplate', ({ code }, options) => (!option || options[option]) && { code: code.replace(from, to) });
  const inMap = (change) => planted('compileTemplate', ({ map }) => map && { map: { ...map, ...change(map) } });
  const under = (option, change) => planted('compile', (result, options) => options?.[option] && change(result));
  const throwing = (error) =>
    planted('compile', () => {
      throw error;
    });

  const listener = (code, isTS) => ({ api: 'expression', source: code, isTS });
  const malformed = listener('e($event as!T)', true);
  const module = { api: 'compileTemplate', source: '<p :a="b"\n @c="d()"/>' };
  const [pretty, mapped] = [{ prettify: true }, { sourceMap: true }].map((extras) => ({ ...module, extras }));
  const template = (source, more) => ({ api: 'compile', mode: 'production', source, ...more });
  const erasing = (source) => template(source, { extras: { eraseTypes: true } });

  test.each([
    ['no _vm. in code that Babel rejects', malformed, inCode(/_vm\.(?!_self)/g, ''), 'misreads e'],
    ['a _vm. too many there', malformed, inCode('($event as', '(_vm.$event as'), 'misreads $event'],
    ['a break after return', pretty, inCode('return _vm.d', 'return\n_vm.d', 'prettify'), 'changes the program'],
    ['other text in the layout', pretty, inCode('"a"', '"x"', 'prettify'), 'more than the layout'],
    ['other code with a map', mapped, inCode('return ', 'return  ', 'sourceMap'), 'sourceMap changes the code'],
    ['a map that is a line late', mapped, inMap(({ mappings }) => ({ mappings: `;${mappings}` })), 'the map points'],
    ['a map with other names', mapped, inMap(({ names }) => ({ names: names.reverse() })), 'misplaces'],
    ['an empty map', mapped, inMap(() => ({ mappings: '' })), 'the map lacks b'],
    ['erasing in JavaScript', erasing('<p :a="b"/>'), under('eraseTypes', () => ({ render: '' })), 'has no types'],
    ['a type that stays', erasing('<p :a="b!"/>'), under('eraseTypes', () => ({ render: 'b!' })), 'does not parse'],
    [
      'more than a type erased',
      template('<p :a="b.c"/>', { typed: '<p :a="b!.c"/>' }),
      under('eraseTypes', ({ render }) => ({ render: render.replace('.c', '') })),
      'without types',
    ],
    ['a silent strict', template('<p :a="b c"/>'), under('strict', () => ({ errors: [] })), 'strict has no error'],
    ['a noisy strict', template('<p/>'), under('strict', () => ({ errors: ['no'] })), 'strict adds an error'],
    ['a screen that passes all', listener('b c'), planted('compile', () => ({ errors: [] })), 'the screen passes'],
    ['a throw with no hook', template('<p/>'), throwing(new TypeError('The hook')), 'throws TypeError'],
    [
      'a function with other code',
      template('<p/>', { api: 'compileToFunctions' }),
      { compileToFunctions: () => compilers.compileToFunctions('<b/>') },
      'render',
    ],
    [
      'a frame that is too short',
      { api: 'generateCodeFrame', source: '<p/>', range: [0, 2] },
      { generateCodeFrame: (source) => compilers.generateCodeFrame(source, 0, 1) },
      '^',
    ],
    [
      'a descriptor',
      { api: 'parse', source: '<template><p/></template>' },
      { plantInComponent: (ours) => ({ ...ours, parse: (it) => ({ ...ours.parse(it), template: null }) }) },
      'template',
    ],
  ])('%s', (_, testCase, subject, failure) => {
    expect(judge(testCase).failure).toBeUndefined();
    expect(judge(testCase, subject).failure).toContain(failure);
  });

  test('another error than the one that the hook throws under upstream', () => {
    HOOKED_OPTIONS.trips = () => ({ modules: [{ postTransformNode: (element) => element.attrs.length }] });
    const testCase = template('<p/>', { hooks: 'trips' });
    const panics = {
      compile() {
        throw new Error('index out of bounds');
      },
    };
    const verdicts = [judge(testCase), judge(testCase, panics)];
    delete HOOKED_OPTIONS.trips;
    expect(verdicts).toEqual([
      { outcome: 'hook throws in both' },
      { failure: expect.stringContaining('out of bounds') },
    ]);
  });
});

// Each of these was found by fuzzing.
test.each(require('../cases/findings.json'))('$name', (finding) => {
  expect(judge({ mode: 'development', version: '2.7.16', ...finding })).toEqual({ outcome: finding.outcome ?? 'same' });
});
