'use strict';

const LATEST = '2.7.16';

/**
 * Major, minor and patch. A version without a patch stands for the last one.
 * @type {(version: unknown) => number[] | undefined}
 */
function numbersOf(version) {
  const match = /^v?(\d+)\.(\d+)(?:\.(\d+))?/.exec(String(version));
  return match ? [match[1], match[2], match[3] ?? Infinity].map(Number) : undefined;
}

/** @param {unknown} version */
function isSupported(version) {
  const [major, minor, patch] = numbersOf(version) ?? [];
  return major === 2 && (minor > 6 || (minor === 6 && patch >= 10));
}

/** @type {(versions: (string | undefined)[]) => string | undefined} Of Vue 2's versions. */
function oldest(versions) {
  const rank = (/** @type {unknown} */ version) => {
    const [, minor, patch] = numbersOf(version) ?? [];
    return minor * 1000 + patch;
  };
  return versions.reduce((a, b) => (!a || (b && b !== a && rank(b) < rank(a)) ? b : a), undefined);
}

module.exports = { LATEST, isSupported, numbersOf, oldest };
