'use strict';

const sfc = require('../../sfc');
const { published } = require('../support/upstream');

const upstream = published('sfc');

test('a repeated parse gives the same object, and another file does not', () => {
  const source = '<script>export default {}</script>';
  expect(sfc.parse({ source, filename: 'a.vue' })).toBe(sfc.parse({ source, filename: 'a.vue' }));
  expect(sfc.parse({ source, filename: 'b.vue' }).filename).toBe('b.vue');
});

test('the module stands in for all of compiler-sfc', async () => {
  expect(Object.keys(sfc).sort()).toEqual(['compileComponent', ...Object.keys(upstream)].sort());
  const style = { source: 'a { top: 0 }', filename: 'a.vue', id: 'data-v-1', scoped: true };
  expect(sfc.compileStyle(style).code).toBe(upstream.compileStyle(style).code);
  expect((await sfc.compileStyleAsync(style)).code).toContain('a[data-v-1]');
  expect(sfc.rewriteDefault('export default {}', 'a')).toBe('const a = {}');
});
