'use strict';

const { repairCodes } = require('../backend/native');

/** @type {(reader: import('./reader').Reader) => string[]} They cross as a set of bits. */
function readRepairs(reader) {
  const bits = reader.number();
  return bits === 0 ? [] : repairCodes.filter((_, place) => bits & (1 << place));
}

module.exports = { readRepairs };
