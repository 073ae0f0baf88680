'use strict';

// The deliberate differences in scripts, which the compiler names by a code. Each excuses only what it can change.

const { REPAIRS } = require('../../sfc/repairs');

/** @typedef {import('./attempt').Attempt} Attempt */
/** @typedef {import('./attempt').Result} Result */

/** The lines that these change in code that Vue gets right otherwise. The other repairs may change any. */
const CHANGED_LINES = new Map([
  ['overlooked-import', /^return \{ __sfc: true/],
  ['overlooked-prop', /^ *(props: \{|\},$|.+: \{ type: |setup\(__props)/],
  ['quote-in-file-name', /^ *__name: /],
]);

/** @type {(codes: string[]) => string[]} */
const reasonsOf = (codes) => codes.map((code) => REPAIRS[/** @type {keyof typeof REPAIRS} */ (code)]);

/**
 * Vue's result, with ours in the places that the repairs account for.
 * @type {(codes: string[], ours: Result, theirs: Result) => Result}
 */
function withRepairs(codes, ours, theirs) {
  const patterns = codes.map((code) => CHANGED_LINES.get(code) ?? /^/);
  const rest = (/** @type {Result} */ { content }) =>
    String(content)
      .split('\n')
      .filter((line) => !patterns.some((pattern) => pattern.test(line)))
      .join('\n');
  if (rest(ours) !== rest(theirs)) return theirs;
  // A repair may add a binding. Only the macros that Vue does not know may change one.
  const hasMacro = codes.some((code) => code.startsWith('define-'));
  const kept = Object.entries(hasMacro ? {} : Object(theirs.bindings)).filter(([, kind]) => kind !== undefined);
  const bindings = ours.bindings && { ...ours.bindings, ...Object.fromEntries(kept) };
  return { ...theirs, content: ours.content, map: ours.map, rewriteDefault: ours.rewriteDefault, bindings };
}

/**
 * Why `compileScript` or `rewriteDefault` differs on purpose, and Vue's attempt once that is allowed for.
 * @type {(codes: string[], ours: Attempt, theirs: Attempt) => import('./excuse').Excuse | undefined}
 */
function excuseScript(codes, ours, theirs) {
  if (ours.isSyntaxError && theirs.isSyntaxError) return { reasons: ['both report a syntax error'], amended: ours };
  if (ours.failure && !ours.isHang && theirs.isHang) {
    return { reasons: ['Vue loops for ever on this error'], amended: ours };
  }
  if (ours.failure || codes.length === 0) return undefined;
  const amended = theirs.failure ? ours : { ...theirs, result: withRepairs(codes, ours.result, theirs.result) };
  return { reasons: reasonsOf(codes), amended };
}

/**
 * The same for `parse`, whose one repair leaves out some of the `cssVars`.
 * @type {typeof excuseScript}
 */
function excuseBlocks(codes, ours, theirs) {
  const [kept, all] = [ours.result.cssVars, theirs.result.cssVars];
  if (codes.length === 0 || !Array.isArray(kept) || !Array.isArray(all)) return undefined;
  const cssVars = kept.every((it) => all.includes(it)) ? kept : all;
  return { reasons: reasonsOf(codes), amended: { ...theirs, result: { ...theirs.result, cssVars } } };
}

module.exports = { excuseBlocks, excuseScript };
