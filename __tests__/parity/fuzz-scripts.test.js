'use strict';

const { createScriptCase } = require('../../fuzz/differential/cases');
const { fuzz } = require('../../fuzz/differential/run');
const { judgeComponent } = require('../support/components');

test('1,500 seeded components show no difference in their scripts', () => {
  const { outcomes, failures } = fuzz(1500, 0, { create: createScriptCase });
  expect(failures).toEqual([]);
  expect(outcomes.same).toBeGreaterThan(1450);
});

describe('the judge of scripts catches a planted fault', () => {
  const VALID = '<template><a-b/></template><script setup>import AB from "a"; let c</script>';
  const inScript = (change) => (functions) => ({
    ...functions,
    compileScript: (...args) => Object.assign(functions.compileScript(...args), change),
  });
  const instead = (name, replacement) => (functions) => ({ ...functions, [name]: replacement });
  const panic = () => {
    throw new Error('panicked');
  };

  test.each([
    ['the code', VALID, inScript({ content: '' })],
    ['the bindings', VALID, inScript({ bindings: { c: 'setup-let', AB: 'setup-maybe-ref' } })],
    ['the imports', VALID, inScript({ imports: {} })],
    ['the map', VALID, inScript({ map: undefined })],
    ['rewriteDefault', VALID, instead('rewriteDefault', (code) => code)],
    [
      'output that does not parse, for a type that only we read',
      '<script setup lang="ts">defineProps<{} & {}>()</script>',
      inScript({ content: '(' }),
    ],
    ['a valid script that is refused', VALID, instead('compileScript', () => JSON.parse(''))],
    ['a crash on what Babel rejects', '<script setup>let a, a</script>', instead('compileScript', panic)],
  ])('in %s', (_, source, plant) => {
    expect(judgeComponent({ source }).failure).toBeUndefined();
    expect(judgeComponent({ source }, plant).failure).toBeDefined();
  });
});
