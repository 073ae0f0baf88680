'use strict';

const { createColors } = require('picocolors');

/** @typedef {ReturnType<typeof createColors>} Colors */
/** @typedef {{ colors: Colors, print(text: string): void }} Channel */

/** Short runs show no progress at all. */
const PROGRESS_INTERVAL_MS = 200;
const ERASE_LINE = '\r\x1b[K';

const isInteractive = (/** @type {NodeJS.WriteStream} */ stream) =>
  Boolean(stream.isTTY) && process.env.TERM !== 'dumb';

/**
 * Not left to picocolors, which colours pipes on Windows and in CI, and takes FORCE_COLOR=0 for yes.
 * @param {NodeJS.WriteStream} stream
 */
function wantsColor(stream) {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return !NO_COLOR && isInteractive(stream);
}

/** Standard output and error, with a progress line that stays out of their way. */
class Terminal {
  #showsProgress = false;
  #progressTime = Date.now();

  /** @param {boolean} [color] */
  constructor(color) {
    this.out = this.#channel(process.stdout, color);
    this.err = this.#channel(process.stderr, color);
  }

  /** @type {(done: number, total: number) => void} */
  showProgress(done, total) {
    if (!isInteractive(process.stderr) || Date.now() - this.#progressTime < PROGRESS_INTERVAL_MS) return;
    process.stderr.write(`${ERASE_LINE}${done}/${total} files`);
    this.#showsProgress = true;
    this.#progressTime = Date.now();
  }

  clearProgress() {
    if (this.#showsProgress) process.stderr.write(ERASE_LINE);
    this.#showsProgress = false;
  }

  /** @type {(stream: NodeJS.WriteStream, color?: boolean) => Channel} */
  #channel(stream, color) {
    return {
      colors: createColors(color ?? wantsColor(stream)),
      print: (text) => {
        this.clearProgress();
        stream.write(`${text}\n`);
      },
    };
  }
}

module.exports = { Terminal };
