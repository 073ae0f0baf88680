'use strict';

const { parse } = require('@babel/parser');

const SPELLING = /^(start|end|loc|extra|shorthand|(leading|trailing|inner)?[cC]omments)$/;

/** `a && (b && c)` as `a && b && c`, which is how prettier prints it. */
function groupLeft(node) {
  while (node?.type === 'LogicalExpression' && node.right.operator === node.operator) {
    node = { ...node, left: { ...node, right: node.right.left }, right: node.right.right };
  }
  return node;
}

/** The syntax tree as text, less positions and spelling: quotes, number formats and `{ a }` for `{ a: a }`. */
const syntaxTree = (code) =>
  JSON.stringify(parse(code, { plugins: ['typescript'] }).program, (key, value) =>
    SPELLING.test(key) ? undefined : groupLeft(value),
  );

module.exports = { syntaxTree };
