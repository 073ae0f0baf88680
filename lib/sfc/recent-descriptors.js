'use strict';

// Tools key their own caches on a descriptor, so the same file must give the same object. Like Vue, this keeps the
// last hundred, and the first call decides whether they have source maps.

/** @typedef {import('../base/objects').Bag} Bag */

const CAPACITY = 100;

/**
 * A list, since comparing sources stops at their lengths, and a map would hash each whole.
 * @type {{ source: string, length: number, context: string, descriptor: Bag }[]}
 */
const entries = [];

/**
 * @param {string} source
 * @param {string} context All else that tells descriptors apart.
 * @param {() => Bag} create
 */
function recall(source, context, create) {
  const { length } = source;
  const index = entries.findIndex((it) => it.length === length && it.context === context && it.source === source);
  const entry = index < 0 ? { source, length, context, descriptor: create() } : entries.splice(index, 1)[0];
  if (entries.length === CAPACITY) entries.shift();
  entries.push(entry);
  return entry.descriptor;
}

module.exports = { recall };
