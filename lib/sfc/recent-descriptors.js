'use strict';

// Tools key their own caches on a descriptor, so the same file must give the same object. Like Vue, this keeps the
// last hundred, and the first call decides whether they have source maps.

/** @typedef {import('../../types/component').SFCDescriptor} Descriptor */

const CAPACITY = 100;

/**
 * A list, since a map would hash each source whole. The lengths rule out nearly all, and are quick to search.
 * @type {{ source: string, context: string, descriptor: Descriptor }[]}
 */
const entries = [];
/** @type {number[]} */
const lengths = [];

/**
 * @param {string} source
 * @param {string} context All else that tells descriptors apart.
 * @param {() => Descriptor} create
 */
function recall(source, context, create) {
  let index = lengths.indexOf(source.length);
  while (index >= 0 && (entries[index].context !== context || entries[index].source !== source)) {
    index = lengths.indexOf(source.length, index + 1);
  }
  const entry = index < 0 ? { source, context, descriptor: create() } : entries[index];
  if (index >= 0) [entries, lengths].forEach((list) => list.splice(index, 1));
  else if (entries.length === CAPACITY) [entries, lengths].forEach((list) => list.shift());
  entries.push(entry);
  lengths.push(source.length);
  return entry.descriptor;
}

module.exports = { recall };
