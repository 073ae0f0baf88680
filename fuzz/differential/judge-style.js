'use strict';

// Decides each case of `compileStyle`. Where Vue gives a result, ours must be the same.

const selectorParser = require('postcss-selector-parser');
const { difference } = require('../../__tests__/support/difference');
const { postcssOf, styleResults } = require('../../__tests__/support/styles');

/** Vue's parser of selectors accepts some that are not CSS, and prints something else for them. */
function isGarbled(selector) {
  try {
    return selectorParser().processSync(selector) !== selector;
  } catch {
    return false;
  }
}

/** The sheet without what Vue garbles, so that the rest is still compared. */
function withoutGarbled({ source, version }) {
  const root = postcssOf(version).parse(source, { map: false });
  let isChanged = false;
  root.walk((node) => {
    if (node.type === 'rule' && isGarbled(node.selector)) [node.selector, isChanged] = ['a', true];
    if (node.type === 'decl' && hasNestedBinding(node.value)) [node.value, isChanged] = ['a', true];
    if (node.type === 'decl' && hasColonInPriority(node)) [node.raws.important, isChanged] = [undefined, true];
  });
  return isChanged && root.toString();
}

/** postcss 7 takes all from a `!` to a last `important` for the priority, and so misses the mistake in `!a:important`. */
const hasColonInPriority = ({ raws }) => raws.important?.replace(/\/\*[^]*?\*\//g, '').includes(':');

/** Whether a `v-bind(` comes before the parentheses of an earlier one have closed. */
const hasNestedBinding = (value) =>
  value
    .split(/v-bind\s*\(/)
    .slice(1, -1)
    .some((between) => {
      const marks = between.replace(/"[^"]*("|$)|'[^']*('|$)/g, '').match(/[()]/g) ?? [];
      return marks.reduce((depth, mark) => depth && depth + (mark === '(' ? 1 : -1), 1) > 0;
    });

/** `{ outcome }` or `{ failure }`. `subject` stands in for our compiler. */
function judgeStyle(testCase, subject) {
  const { source, version, options, hasMap } = testCase;
  // postcss 7 miscounts lines after a form feed, a lone CR, or a line break in parentheses.
  const isMapped = hasMap && !(version.startsWith('2.6.') && /\f|\r(?!\n)|(url\([^)]*|\([^)]*\r)\n/.test(source));
  const postcssOptions = isMapped ? { map: { inline: false, annotation: false } } : undefined;
  const [ours, theirs] = styleResults(version, { source, postcssOptions, ...options }, subject);
  if (theirs.isBroken) return { outcome: ours.isBroken ? 'an error from both' : 'passed on where Vue fails' };

  const failure = difference(ours.code, theirs.code) || (ours.isBroken && 'rejects the sheet');
  if (!failure) return judgeMaps(ours, theirs);
  const rest = withoutGarbled(testCase);
  if (rest === false || judgeStyle({ ...testCase, source: rest }, subject).failure) return { failure };
  return { outcome: 'same but for what Vue garbles' };
}

function judgeMaps(ours, theirs) {
  let expected;
  try {
    expected = theirs.origins;
  } catch (error) {
    if (error.name !== 'CssSyntaxError') throw error;
    return { outcome: 'same code, which does not parse again' };
  }
  const failure = difference(ours.origins, expected);
  return failure ? { failure } : { outcome: 'same' };
}

module.exports = { judgeStyle };
