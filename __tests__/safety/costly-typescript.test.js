'use strict';

const { compileTemplate } = require('../../sfc');
const { runAlone } = require('../support/run-alone');
const { withEnvironment } = require('../support/upstream');

const nested = (open, close, depth) => `${open.repeat(depth)}c${close.repeat(depth)}`;
const list = (count, last) => `[${'a < b,'.repeat(count)}${last}]`;
const build = (code, options) => compileTemplate({ source: `<p :a="${code}"/>`, prettify: false, ...options });

const PLAIN = {
  'nested comparisons': nested('a < (b = ', ')', 24),
  'a list of comparisons': list(2000, 'c'),
  'chained comparisons': nested('a < ', '', 1000),
};
const TYPED = {
  'nested comparisons': nested('a! < (b = ', ')', 24),
  'a list of comparisons': list(1400, 'c as C'),
  'a list that would mean something else in JavaScript': list(1400, 'f<T>(c)'),
  'chained comparisons': `${nested('a<', '', 4000)}!`,
  'computed keys': nested('a! < { [', ']: b }', 24),
  'computed keys in casts': nested('a as ({ [', ']: b }) => C', 24),
  'defaults in function types': nested('a as ({ b = ', '}) => C', 24),
};

test.each(Object.keys(PLAIN))('%s that are plain JavaScript compile as TypeScript too', (name) => {
  const { code } = build(PLAIN[name]);
  expect(code).toContain('_vm.a < ');
  expect(build(PLAIN[name], { isTS: true })).toMatchObject({ code, errors: [] });
});

test.each(Object.keys(TYPED))('TypeScript with %s is refused', (name) => {
  for (const mode of ['development', 'production']) {
    for (const options of [{ isTS: true }, { compilerOptions: { eraseTypes: true } }]) {
      // Without isTS, what is valid JavaScript stays JavaScript.
      const expected = name.endsWith('JavaScript') && !options.isTS ? [] : [expect.stringContaining('too many `<`')];
      expect(withEnvironment(mode, () => build(TYPED[name], options)).errors).toEqual(expected);
    }
  }
});

test('the limit is far above real code', () => {
  const sources = [list(150, 'c as C'), nested('a! < (b = ', ')', 6), `f<${nested('A<{ b: ', ' }>', 40)}>()`];
  for (const code of [...sources, `[${'(a! < b),'.repeat(5000)}]`])
    expect(build(code, { isTS: true }).errors).toEqual([]);
});

test('none of them, nor what is just within the limit, takes 250 MB in a template or a script', () => {
  const codes = [...Object.values(PLAIN), ...Object.values(TYPED)];
  for (let size = 6; size < 16; size++) codes.push(nested('a! < (b = ', ')', size), list(size * 20, 'c as C'));
  function measure(sfc, codes) {
    for (const code of codes) {
      const source = `<p :a="${code}"/>`;
      sfc.compileTemplate({ source, isTS: true });
      sfc.compileTemplate({ source, compilerOptions: { eraseTypes: true, strict: true } });
    }
    for (const code of codes.slice(0, 2)) {
      sfc.compileScript(sfc.parse({ source: `<script lang="ts">x = ${code}; export default {}</script>` }));
    }
    return process.resourceUsage().maxRSS;
  }
  const script = `console.log((${measure})(require(${JSON.stringify(require.resolve('../../sfc'))}), ${JSON.stringify(
    codes,
  )}))`;
  expect(parseInt(runAlone(script), 10)).toBeLessThan(250_000);
});
