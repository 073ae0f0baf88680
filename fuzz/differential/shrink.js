'use strict';

/** The smallest variant of a case that still `fails`: fewer options, then ever smaller cuts from the source. */
function shrink(testCase, fails) {
  let best = testCase;
  const tryOut = (change) => fails({ ...best, ...change }) && (best = { ...best, ...change });

  tryOut({ hooks: undefined });
  for (const group of ['options', 'templateOptions', 'parseOptions', 'scriptOptions', 'extras']) {
    for (const name of Object.keys(best[group] ?? {})) {
      tryOut({ [group]: Object.fromEntries(Object.entries(best[group]).filter(([key]) => key !== name)) });
    }
  }
  // Twins are small, and a cut in only one of them would always fail.
  if (best.typed) return best;
  for (let before = Infinity; best.source.length < before; ) {
    before = best.source.length;
    for (let size = before >> 1; size >= 1; size = size > 12 ? size >> 1 : size - 1) {
      for (let at = 0; at < best.source.length; ) {
        if (!tryOut({ source: best.source.slice(0, at) + best.source.slice(at + size) })) at += size > 12 ? size : 1;
      }
    }
  }
  return best;
}

module.exports = { shrink };
