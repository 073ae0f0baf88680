'use strict';

// ESLint reads `eslint-disable` in the scripts that it parses, and the configs of eslint-plugin-vue read it in HTML
// comments. This does the same for our rules, in a project that may have neither.

/** @typedef {{ ruleId: string, message: string, loc: import('eslint').AST.SourceLocation }} Report */
/** @typedef {{ line: number, column: number }} Place */
/** @typedef {{ keyword?: string, ruleIds: string[], place: Place }} Directive */

const COMMENTS = {
  html: /<!--\s*(eslint-[^]*?)(?:-->|$)/g,
  script: /\/\*\s*(eslint-[^]*?)(?:\*\/|$)|\/\/[ \t]*(eslint-disable(?:-next)?-line.*)/g,
};

/** @type {(a: Place, b: Place) => boolean} */
const isBefore = (a, b) => (a.line - b.line || a.column - b.column) < 0;

/** @typedef {keyof typeof COMMENTS} CommentKind */

/** @type {(sourceCode: import('eslint').SourceCode, kinds: CommentKind[]) => Directive[]} */
function directivesIn(sourceCode, kinds) {
  const comments = kinds.flatMap((kind) => [...sourceCode.text.matchAll(COMMENTS[kind])]);
  return comments
    .sort((a, b) => a.index - b.index)
    .map((comment) => {
      // A reason may follow two dashes.
      const [keyword, ...ruleIds] = (comment[1] ?? comment[2]).split(/\s--/)[0].match(/[^\s,]+/g) ?? [];
      return { keyword, ruleIds, place: sourceCode.getLocFromIndex(comment.index + comment[0].length) };
    });
}

/** @type {(reports: Report[], sourceCode: import('eslint').SourceCode, kinds: CommentKind[]) => Report[]} */
function withoutDisabled(reports, sourceCode, kinds) {
  const directives = reports.length > 0 ? directivesIn(sourceCode, kinds) : [];
  return reports.filter(({ ruleId, loc: { start } }) => {
    let isEnabled = true;
    for (const { keyword, ruleIds, place } of directives) {
      if (ruleIds.length > 0 && !ruleIds.includes(ruleId)) continue;
      if (keyword === 'eslint-disable-line' && start.line === place.line) return false;
      if (keyword === 'eslint-disable-next-line' && start.line === place.line + 1) return false;
      if (keyword === 'eslint-disable' && !isBefore(start, place)) isEnabled = false;
      if (keyword === 'eslint-enable' && !isBefore(start, place)) isEnabled = true;
    }
    return isEnabled;
  });
}

module.exports = { withoutDisabled };
