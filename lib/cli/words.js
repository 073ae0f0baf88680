'use strict';

const { getSystemErrorMap } = require('util');
const { printable } = require('../base/excerpt');

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** @type {(error: unknown) => Partial<NodeJS.ErrnoException>} An engine may throw anything, and from another realm. */
const fieldsOf = (error) => Object(error);

const messageOf = (/** @type {unknown} */ error) => String(fieldsOf(error).message ?? error);

/**
 * Why a file could not be read or written.
 * @param {unknown} error
 */
function reasonOf(error) {
  const { code, errno = 0 } = fieldsOf(error);
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return 'not valid UTF-8; save it as UTF-8';
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** A name with a line break or another control character is quoted, so that it stays on one line. */
const fileLabel = (/** @type {string} */ file) => (/\p{Cc}/u.test(file) ? printable(JSON.stringify(file)) : file);

/** Indents all lines but the first. */
const hanging = (/** @type {string} */ text) => printable(text).replace(/\n(?=.)/g, '\n  ');

module.exports = { count, fileLabel, hanging, messageOf, printable, reasonOf };
