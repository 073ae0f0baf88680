'use strict';

// ESLint reads `eslint-disable` in scripts, and the configs of eslint-plugin-vue read it in HTML comments. This does the
// latter for our rules, in a project that may have no such config.

/** @typedef {import('./plugin').Report} Report */
/** @typedef {{ line: number, column: number }} Place */

const DIRECTIVE = /<!--\s*eslint-(disable-next-line|disable-line|disable|enable)(?=\s|-->)([^>]*?)-->/g;

/** @type {(a: Place, b: Place) => boolean} */
const isBefore = (a, b) => (a.line - b.line || a.column - b.column) < 0;

/** @type {(reports: Report[], sourceCode: import('eslint').SourceCode) => Report[]} */
function withoutDisabled(reports, sourceCode) {
  if (reports.length === 0) return reports;
  const directives = [...sourceCode.text.matchAll(DIRECTIVE)].map(({ 0: comment, 1: kind, 2: rest, index }) => ({
    kind,
    // A reason may follow two dashes.
    ruleIds: rest.split(/\s--/)[0].match(/[^\s,]+/g),
    place: sourceCode.getLocFromIndex(index + comment.length),
  }));
  return reports.filter(({ ruleId, loc: { start } }) => {
    let isEnabled = true;
    for (const { kind, place } of directives.filter(({ ruleIds }) => !ruleIds || ruleIds.includes(ruleId))) {
      if (kind === 'disable-line' && start.line === place.line) return false;
      if (kind === 'disable-next-line' && start.line === place.line + 1) return false;
      if (!kind.endsWith('line') && !isBefore(start, place)) isEnabled = kind === 'enable';
    }
    return isEnabled;
  });
}

module.exports = { withoutDisabled };
