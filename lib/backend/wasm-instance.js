'use strict';

const { Strings } = require('./wasm-strings');

/** @typedef {(text: string) => string} Callback */
/** @typedef {number | string | Callback} Argument */

/** One instance of the module, with the imports that `src/wasm.rs` declares and describes. */
class Instance {
  /**
   * @param {WebAssembly.Module} compiled
   * @param {number} level How many other instances wait for a hook whenever this one runs.
   */
  constructor(compiled, level) {
    this.level = level;
    /** @type {Argument[] | undefined} The arguments of the innermost call. */
    this.args = undefined;
    /** The string on its way in or out. */
    this.text = '';
    /** @type {Error | undefined} What cut a call short. Rust's state is then unknown, and none of its code may run again. */
    this.fault = undefined;

    const { exports } = new WebAssembly.Instance(compiled, { host: this.#imports() });
    this.enter = /** @type {(operation: number, overflowed: boolean, level: number) => boolean} */ (exports.run);
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.strings = new Strings(this.memory.buffer);
  }

  get isRunning() {
    return this.args !== undefined;
  }

  get size() {
    return this.#currentStrings().size;
  }

  /** @type {(operation: number, args: Argument[], overflowed: boolean) => string} */
  run(operation, args, overflowed) {
    const outer = this.args;
    this.args = args;
    let succeeded;
    try {
      if (!this.fault) succeeded = this.enter(operation, overflowed, this.level);
    } catch (error) {
      this.fault = /** @type {Error} */ (error);
    }
    const { text } = this;
    this.args = outer;
    this.text = '';
    if (succeeded) return text;
    throw new Error(this.fault ? describe(this.fault) : text);
  }

  /** Growing the memory detaches every view of it, which leaves them empty. */
  #currentStrings() {
    if (this.strings.size === 0) this.strings = new Strings(this.memory.buffer);
    return this.strings;
  }

  /** @returns {Record<string, (first: number, second: number) => unknown>} */
  #imports() {
    const argument = (/** @type {number} */ index) => /** @type {Argument[]} */ (this.args)[index];
    // Addresses above 2 GiB arrive as negative numbers.
    return {
      number: argument,
      select: (index) => (this.text = /** @type {string} */ (argument(index))).length,
      call: (index) => {
        this.text = /** @type {Callback} */ (argument(index))(this.text);
        if (this.fault) throw this.fault;
        return this.text.length;
      },
      copy: (address, length) => this.#currentStrings().writeUnits(address >>> 0, length, this.text),
      send_ascii: (address, length) => (this.text = this.#currentStrings().readAscii(address >>> 0, length)),
      send_units: (address, length) => (this.text = this.#currentStrings().readUnits(address >>> 0, length)),
      abort: () => {
        throw new Error(this.text);
      },
    };
  }
}

/**
 * A panic says why. The one trap that Rust raises without a word is for a failed allocation.
 * @param {Error} fault
 */
const describe = (fault) =>
  /unreachable/i.test(fault.message) && fault instanceof WebAssembly.RuntimeError
    ? 'The input needs more memory than WebAssembly can have.'
    : fault.message;

module.exports = { Instance };
