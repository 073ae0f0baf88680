'use strict';

// A result's `ast` is an accessor that must pass for a plain property. All results share one getter, as a
// closure for each would make them slow dictionaries. So the getter has to find the tree through `this`,
// which may be the result, a proxy of it, an object that inherits from it, or a copy of its descriptors.

const { unpolluted } = require('../base/objects');

/** @typedef {() => unknown} ReadAst */
/** @typedef {{ [READ_AST]?: ReadAst, tips: StampedTips }} Receiver */

/** A hidden property. Proxies forward it and objects inherit it, which a private field would not allow. */
const READ_AST = Symbol('ast');

/** Lets a subclass put its private fields on any object. */
class Stamp {
  /** @param {object} object */
  constructor(object) {
    return object;
  }
}

/** A copy of only the named properties leaves the symbol behind, but shares the array of `tips`. */
class StampedTips extends Stamp {
  #readAst;

  /**
   * @param {unknown[]} tips
   * @param {ReadAst} readAst
   */
  constructor(tips, readAst) {
    super(tips);
    this.#readAst = readAst;
  }

  /** @param {StampedTips} tips */
  static readAst(tips) {
    try {
      return tips.#readAst;
    } catch {
      throw new TypeError('The accessor "ast" was copied without the rest of its result. Copy its value instead.');
    }
  }
}

/** @this {Receiver} */
function get() {
  return (this[READ_AST] ?? StampedTips.readAst(this.tips))();
}

/**
 * @this {Receiver}
 * @param {unknown} value
 */
function set(value) {
  const plain = unpolluted({ value, writable: true, enumerable: true, configurable: true });
  // A sealed result keeps its accessor. A frozen one throws here.
  if (!Reflect.defineProperty(this, 'ast', plain)) this[READ_AST] = () => value;
}

/**
 * Gives `result` an enumerable, assignable `ast` that is built when first read.
 * @template {{ tips: unknown[] }} Result
 * @template Ast
 * @param {Result} result
 * @param {{ ast(): Ast }} source
 */
function withLazyAst(result, source) {
  const value = source.ast.bind(source);
  new StampedTips(result.tips, value);
  Object.defineProperty(result, READ_AST, unpolluted({ value, writable: true, enumerable: false, configurable: true }));
  return /** @type {Result & { ast: Ast }} */ (
    Object.defineProperty(result, 'ast', unpolluted({ get, set, enumerable: true, configurable: true }))
  );
}

module.exports = { withLazyAst };
