'use strict';

// An accessor that must pass for a plain property. All results share one getter, as a closure for each would make them
// slow dictionaries, and keep them from being collected young. So the getter has to find the value through `this`,
// which may be the result, a proxy of it, an object that inherits from it, or a copy of its descriptors.

const { unpolluted } = require('./objects');

/** @typedef {() => unknown} Read */
/** @typedef {Record<string | symbol, unknown>} Receiver */

/** Lets a subclass put its private fields on any object. */
class Stamp {
  /** @param {object} object */
  constructor(object) {
    return object;
  }
}

/**
 * Returns a function that gives a result an enumerable, assignable property, whose value comes from `read`.
 * @template {string} Key
 * @template {string} Sibling
 * @param {Key} key
 * @param {Sibling} sibling Another property of each result, whose value is an object that no other result has.
 */
function lazyProperty(key, sibling) {
  /** Proxies forward it and objects inherit it, which a private field would not allow. */
  const hidden = Symbol(key);

  /** A copy of only the named properties leaves the symbol behind, but shares the sibling. */
  class Stamped extends Stamp {
    #read;

    /**
     * @param {object} object
     * @param {Read} read
     */
    constructor(object, read) {
      super(object);
      this.#read = read;
    }

    /** @param {unknown} object */
    static readOf(object) {
      try {
        return /** @type {Stamped} */ (object).#read;
      } catch {
        throw new TypeError(`The accessor "${key}" was copied without the rest of its result. Copy its value instead.`);
      }
    }
  }

  /** @this {Receiver} */
  function get() {
    return /** @type {Read} */ (this[hidden] ?? Stamped.readOf(this[sibling]))();
  }

  /** @type {(this: Receiver, value: unknown) => void} */
  function set(value) {
    const plain = unpolluted({ value, writable: true, enumerable: true, configurable: true });
    // A sealed result keeps its accessor. A frozen one throws here.
    if (!Reflect.defineProperty(this, key, plain)) this[hidden] = () => value;
  }

  /**
   * @template {Record<Sibling, object>} Result
   * @template Value
   * @param {Result} result
   * @param {() => Value} read Called until it has returned once.
   */
  return (result, read) => {
    /** @type {{ value: Value } | undefined} */
    let known;
    const value = () => (known = known ?? { value: read() }).value;
    new Stamped(result[sibling], value);
    Object.defineProperty(result, hidden, unpolluted({ value, writable: true, enumerable: false, configurable: true }));
    const accessor = unpolluted({ get, set, enumerable: true, configurable: true });
    return /** @type {Result & Record<Key, Value>} */ (Object.defineProperty(result, key, accessor));
  };
}

module.exports = { lazyProperty };
