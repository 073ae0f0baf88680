'use strict';

const { isObject } = require('../../base/objects');

/** @typedef {{ where: string, ours: string, theirs: string }} Difference */

const CONTEXT = 30;
const EXCERPT = 90;

/** @type {(text: string, at: number) => string} */
function excerpt(text, at) {
  const start = Math.max(at - CONTEXT, 0);
  const part = text
    .slice(start, start + EXCERPT)
    .replace(/\r/g, '\\r')
    .replace(/\n/g, '\\n');
  return `${start > 0 ? '…' : ''}${part}${start + EXCERPT < text.length ? '…' : ''}`;
}

/**
 * The first place where two results differ, with the text around it.
 * @type {(ours: unknown, theirs: unknown, where: string) => Difference | undefined}
 */
function firstDifference(ours, theirs, where) {
  if (ours === theirs) return undefined;
  if (isObject(ours) && isObject(theirs) && Array.isArray(ours) === Array.isArray(theirs)) {
    for (const key of new Set([...Object.keys(theirs), ...Object.keys(ours)])) {
      const found = firstDifference(
        ours[key],
        theirs[key],
        Array.isArray(ours) ? `${where}[${key}]` : `${where}.${key}`,
      );
      if (found) return found;
    }
    return undefined;
  }
  const areTexts = typeof ours === 'string' && typeof theirs === 'string';
  const [a, b] = [ours, theirs].map((value) => (areTexts ? String(value) : JSON.stringify(value) ?? '(nothing)'));
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return { where, ours: excerpt(a, at), theirs: excerpt(b, at) };
}

module.exports = { firstDifference };
