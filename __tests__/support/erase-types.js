'use strict';

// Takes the types out of a listener with Babel's parser, for the amended oracle.

const { parse } = require('@babel/parser');

const CASTS = /^TS(As|Satisfies|NonNull)Expression$|^TSTypeAssertion$/;
const TYPES = /^TSType(Annotation|ParameterDeclaration|ParameterInstantiation)$/;
const PATHS = /^(Identifier|MemberExpression|ThisExpression)$/;
const STATEMENT_LIKE = /^(Object|Function|Class)Expression$/;

function leftmost(node) {
  const isSuffixed = /^TS(NonNull|Instantiation)Expression$/.test(node.type);
  const inner = isSuffixed
    ? node.expression
    : node.type !== 'NewExpression' && (node.object ?? node.callee ?? node.tag);
  return inner ? leftmost(inner) : node;
}

const uncast = (node) =>
  CASTS.test(node.type) || node.type === 'ParenthesizedExpression' ? uncast(node.expression) : node;

function cutsIn(node, program, isConstructed) {
  const around = (kept) => [[node.start, kept.start], ...cutsIn(kept, program, isConstructed), [kept.end, node.end]];
  if (TYPES.test(node.type)) return [[node.start, node.end]];
  if (CASTS.test(node.type)) return around(node.expression);
  if (node.type === 'ParenthesizedExpression' && CASTS.test(node.expression.type) && !isConstructed) {
    const path = uncast(node);
    if (PATHS.test(path.type) && !STATEMENT_LIKE.test(leftmost(path).type)) return around(path);
  }
  const children = Object.values(node)
    .flatMap((it) => it)
    .filter((it) => it?.type);
  const mark = node.type === 'Identifier' && node.optional && program.indexOf('?', node.start);
  const cuts = children.flatMap((child) => cutsIn(child, program, isConstructed || node.type === 'NewExpression'));
  return mark ? [[mark, mark + 1], ...cuts] : cuts;
}

/** `code` itself if it does not parse. */
function eraseTypes(code) {
  for (const [before, after] of [
    ['[', ',0]'],
    ['(function(){', '})'],
  ]) {
    let program = before + code + after;
    let tree;
    try {
      tree = parse(program, { plugins: ['typescript'], createParenthesizedExpressions: true }).program;
    } catch {
      continue;
    }
    const cuts = cutsIn(tree, program, false).filter(([start, end]) => start < end);
    const isWord = (at) => /[\w$\x80-\uffff]/.test((before + code + after)[at]);
    for (const [start, end] of cuts.sort(([a], [b]) => b - a)) {
      program = program.slice(0, start) + (isWord(start - 1) && isWord(end) ? ' ' : '') + program.slice(end);
    }
    return program.slice(before.length, -after.length);
  }
  return code;
}

module.exports = { eraseTypes };
