'use strict';

// Finds the amendments that account for a difference.

const { attempt } = require('./attempt');

/** @typedef {import('./amendments').Amendment} Amendment */
/** @typedef {import('./attempt').Attempt} Attempt */
/** @typedef {import('./attempt').Result} Result */
/** @typedef {(source: string, extras: { modules?: object[] }) => Result} Compile */
/** @typedef {{ reasons: string[], amended: Attempt }} Excuse Listed differences, and Vue's attempt without them. */
/** @typedef {(ours: Attempt, theirs: Attempt, isSame: (other: Attempt) => boolean) => Excuse | undefined} FindExcuse */

/**
 * Tries Vue with all the amendments, and names those without which it would still differ.
 * @type {(amendments: Amendment[], source: string, compile: Compile) => FindExcuse}
 */
const excuseBy = (amendments, source, compile) => (ours, theirs, isSame) => {
  if (ours.failure || theirs.isHang) return undefined;
  const tryWith = (/** @type {Amendment[]} */ some) => attempt(() => amended(some, source, ours.result, compile));
  const withAll = tryWith(amendments);
  if (!isSame(withAll)) return { reasons: [], amended: withAll };
  const needed = amendments.filter((one) => !isSame(tryWith(amendments.filter((it) => it !== one))));
  return needed.length > 0 ? { reasons: needed.map(({ reason }) => reason), amended: withAll } : undefined;
};

/**
 * Vue's result with these amendments.
 * @param {Amendment[]} amendments
 * @param {string} source
 * @param {Result} ours
 * @param {Compile} compile
 * @returns {Result}
 */
function amended(amendments, source, ours, compile) {
  const disguised = amendments.reduce((text, { disguise }) => disguise?.(text) ?? text, source);
  const modules = amendments.flatMap(({ transform }) => (transform ? { postTransformNode: transform } : []));
  const run = () => compile(disguised, modules.length > 0 ? { modules } : {});
  const result = { ...amendments.reduce((inner, { around }) => (around ? () => around(inner) : inner), run)() };

  /** @type {(theirs: unknown, own: unknown) => unknown} */
  const edited = (theirs, own) => {
    if (Array.isArray(theirs)) return theirs.map((code, index) => edited(code, Object(own)[index]));
    if (typeof theirs !== 'string') return theirs;
    return amendments.reduce((code, { edit }) => edit?.(code, String(own)) ?? code, theirs);
  };
  for (const key of ['render', 'staticRenderFns', 'code']) result[key] = edited(result[key], ours[key]);
  return result;
}

module.exports = { excuseBy };
