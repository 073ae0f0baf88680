'use strict';

const numbersOf = (version = '') => version.split('.').map((part) => parseInt(part, 10));

/**
 * Either may have fewer than three numbers. Where `version` does not tell, it counts as the newest.
 * @type {(version: string | undefined, bound: string) => boolean}
 */
function isBefore(version, bound) {
  const numbers = numbersOf(version);
  const differences = numbersOf(bound).map((number, index) => numbers[index] - number);
  return (differences.find((it) => it !== 0) ?? 0) < 0;
}

module.exports = { isBefore };
