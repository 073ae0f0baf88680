'use strict';

const { fuzz } = require('../../fuzz/differential/run');
const { judge } = require('../../fuzz/differential/judge');

test('5,000 seeded cases show no difference beyond the listed ones', () => {
  const { outcomes, failures } = fuzz(5000, 0);
  expect(failures).toEqual([]);
  expect(outcomes.same).toBeGreaterThan(4500);
});

// Each of these was found by fuzzing.
test.each(require('../cases/findings.json'))('$name', (finding) => {
  expect(judge({ mode: 'development', version: '2.7.16', ...finding })).toEqual({ outcome: finding.outcome ?? 'same' });
});
