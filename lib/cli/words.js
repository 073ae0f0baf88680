'use strict';

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Not `instanceof`: an engine may throw anything, and from another realm. */
const messageOf = (/** @type {any} */ error) => String(error?.message ?? error);

/** Keeps control characters in a file from steering the terminal. */
const printable = (/** @type {string} */ text) => text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]/gu, '\uFFFD');

/** Indents all lines but the first. */
const hanging = (/** @type {string} */ text) => printable(text).replace(/\n(?=.)/g, '\n  ');

module.exports = { count, hanging, messageOf, printable };
