'use strict';

const { bare } = require('../objects');
const { ElementLink, FIELD_NAMED } = require('./links');

/** @typedef {import('../objects').Bag} Bag */

/** The key under which a view gives its link. */
const LINK = Symbol('link');

/** Inherits nothing, so a field that is not loaded reads as undefined whatever `Object.prototype` holds. */
class Data {
  type = 1;

  /** `console.log` looks past a proxy, but calls this on it. */
  [Symbol.for('nodejs.util.inspect.custom')]() {
    if (!printed.has(this)) printed.set(this, {});
    return Object.assign(printed.get(this), this);
  }
}
bare(Data.prototype);
Reflect.deleteProperty(Data.prototype, 'constructor');

/** One copy for each view, so that a printer sees cycles as cycles. */
const printed = new WeakMap();

/**
 * An element as hooks see it. It behaves as a plain object, but fetches each field when first asked,
 * so a hook pays only for what it touches. The methods are the proxy's traps.
 */
class View extends ElementLink {
  /**
   * @param {import('./mirror').Mirror} mirror
   * @param {number} number
   */
  constructor(mirror, number) {
    super(mirror, number, new Data());
    this.node = new Proxy(this.data, /** @type {ProxyHandler<Bag>} */ (this));
  }

  /** @type {(data: Bag, key: any) => unknown} */
  get(data, key) {
    if (this.mirror.isBehind) this.mirror.catchUp();
    let value = data[key];
    if (typeof value === 'string' || typeof value === 'number') return value;
    if (value === undefined) {
      const field = FIELD_NAMED.get(key);
      if (!field) return key === LINK ? this : key in data ? value : Reflect.get(Object.prototype, key, this.node);
      this.load(field);
      value = data[key];
    }
    if (typeof value === 'object') this.mirror.watch(this, true);
    return value;
  }

  /** @type {(data: Bag, key: any, value: unknown) => boolean} */
  set(data, key, value) {
    return this.#change(key) && Reflect.set(data, key, value);
  }

  /** @type {(data: Bag, key: any) => boolean} */
  deleteProperty(data, key) {
    return this.#change(key) && Reflect.deleteProperty(data, key);
  }

  /** @type {(data: Bag, key: any, descriptor: PropertyDescriptor) => boolean} */
  defineProperty(data, key, descriptor) {
    return this.#change(key) && Reflect.defineProperty(data, key, bare(descriptor));
  }

  /** @type {(data: Bag, key: any) => boolean} */
  has(data, key) {
    return this.#prepare(key) ? key in data : key in data || key in Object.prototype;
  }

  /** @type {(data: Bag, key: any) => PropertyDescriptor | undefined} */
  getOwnPropertyDescriptor(data, key) {
    this.#prepare(key);
    const descriptor = Reflect.getOwnPropertyDescriptor(data, key);
    return descriptor && bare(descriptor);
  }

  /** @param {Bag} data */
  ownKeys(data) {
    this.#prepare('type');
    this.loadAll();
    return Reflect.ownKeys(data);
  }

  getPrototypeOf() {
    return Object.prototype;
  }

  /** @param {Bag} data */
  preventExtensions(data) {
    this.ownKeys(data);
    return Reflect.setPrototypeOf(data, Object.prototype) && Reflect.preventExtensions(data);
  }

  /**
   * Loads the field of that name, if there is one, and returns it.
   * @param {string} key
   */
  #prepare(key) {
    if (this.mirror.isBehind) this.mirror.catchUp();
    const field = FIELD_NAMED.get(key);
    if (field) this.load(field);
    this.mirror.watch(this, true);
    return field;
  }

  /** @param {string} key */
  #change(key) {
    const field = this.#prepare(key);
    if (field) this.markChanged(field);
    return (this.keysMayChange = true);
  }
}
// A proxy takes any inherited property of its handler for a trap.
bare(ElementLink.prototype);

module.exports = { LINK, View };
