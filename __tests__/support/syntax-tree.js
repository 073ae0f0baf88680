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

/** The tree of code, or one of Babel's, as text. It lacks positions and spelling, such as quotes and comments. */
function syntaxTree(code) {
  const { program } = typeof code === 'string' ? parse(code, { plugins: ['typescript'] }) : code;
  return JSON.stringify(program, (key, value) => (SPELLING.test(key) ? undefined : groupLeft(value)));
}

module.exports = { syntaxTree };
