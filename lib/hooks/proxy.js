'use strict';

const { bare } = require('../base/objects');
const { ElementLink } = require('./element-link');
const { FIELD_NAMED } = require('./fields');

/** @typedef {import('./bag').Bag} Bag */

/** The key under which a proxy gives its link. */
const LINK = Symbol('link');

/** One copy of each proxy that was printed, so that the printer sees cycles as cycles. */
const printed = new WeakMap();

/** Inherits nothing, so a field that is not loaded reads as undefined whatever `Object.prototype` holds. */
class Data {
  constructor() {
    this.type = 1;
  }

  /** `console.log` looks past a proxy, but calls this on it. */
  [Symbol.for('nodejs.util.inspect.custom')]() {
    if (!printed.has(this)) printed.set(this, {});
    return Object.assign(printed.get(this), this);
  }
}
Reflect.deleteProperty(bare(Data.prototype), 'constructor');

/**
 * @this {Traps}
 * @param {Bag} data
 * @param {any} key
 * @param {unknown} receiver
 */
function get(data, key, receiver) {
  const { link } = this;
  const { mirror } = link;
  if (mirror.fetchTree) mirror.finalTree();
  let value = key === 'tag' ? data.tag : key === 'type' ? data.type : data[key];
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (value === undefined) {
    const field = FIELD_NAMED.get(key);
    if (!field) return key === LINK ? link : key in data ? value : Reflect.get(Object.prototype, key, receiver);
    if (link === mirror.subject && !((field.low & mirror.low) | (field.high & mirror.high))) return undefined;
    value = link.load(field);
  }
  if (typeof value === 'object') mirror.glanceAt(link);
  return value;
}

/**
 * Loads the field of that name, if there is one, and returns it.
 * @type {(link: ElementLink, key: string) => import('./fields').Field | undefined}
 */
function prepare(link, key) {
  if (link.mirror.fetchTree) link.mirror.finalTree();
  const field = FIELD_NAMED.get(key);
  if (field) link.load(field);
  link.mirror.glanceAt(link);
  return field;
}

/** @type {(link: ElementLink, key: string) => void} */
function prepareChange(link, key) {
  const field = prepare(link, key);
  if (field) link.expectChange(field);
  link.expectNewKeys();
}

/**
 * Traps cannot follow an element that is frozen, or has an accessor or a prototype of a hook's own. So
 * the proxy loses them, and is from then on checked like a node that a hook made.
 * @type {(traps: Traps, data: Bag) => void}
 */
function release(traps, data) {
  const { link } = traps;
  prepare(link, 'tag');
  link.release();
  link.mirror.addPlain(link);
  Reflect.setPrototypeOf(data, Object.prototype);
  Reflect.deleteProperty(bare(traps), 'get');
}

class Traps {
  /** @param {ElementLink} link */
  constructor(link) {
    // A proxy looks its trap up on every access, and finds an own property fastest.
    this.get = get;
    this.link = link;
  }

  /** @type {(data: Bag, key: any, value: unknown, receiver: unknown) => boolean} */
  set(data, key, value, receiver) {
    if (key === '__proto__') return Reflect.set(Object.prototype, key, value, receiver);
    // An object that inherits from the element gets a property of its own.
    if (receiver !== this.link.node) return Reflect.set(data, key, value, receiver);
    prepareChange(this.link, key);
    return Reflect.set(data, key, value);
  }

  /** @type {(data: Bag, key: any) => boolean} */
  deleteProperty(data, key) {
    prepareChange(this.link, key);
    return Reflect.deleteProperty(data, key);
  }

  /** @type {(data: Bag, key: any, descriptor: PropertyDescriptor) => boolean} */
  defineProperty(data, key, descriptor) {
    prepareChange(this.link, key);
    if ('get' in bare(descriptor) || 'set' in descriptor) release(this, data);
    return Reflect.defineProperty(data, key, descriptor);
  }

  /** @type {(data: Bag, key: any) => boolean} */
  has(data, key) {
    return prepare(this.link, key) ? key in data : key in data || key in Object.prototype;
  }

  /** @type {(data: Bag, key: any) => PropertyDescriptor | undefined} */
  getOwnPropertyDescriptor(data, key) {
    prepare(this.link, key);
    const descriptor = Reflect.getOwnPropertyDescriptor(data, key);
    return descriptor && bare(descriptor);
  }

  /** @param {Bag} data */
  ownKeys(data) {
    prepare(this.link, 'tag');
    this.link.loadAll();
    return Reflect.ownKeys(data);
  }

  getPrototypeOf() {
    return Object.prototype;
  }

  /** @type {(data: Bag, prototype: object | null) => boolean} */
  setPrototypeOf(data, prototype) {
    release(this, data);
    return Reflect.setPrototypeOf(data, prototype);
  }

  /** @param {Bag} data */
  preventExtensions(data) {
    release(this, data);
    return Reflect.preventExtensions(data);
  }
}
// A proxy takes any inherited property of its handler for a trap.
bare(Traps.prototype);

/**
 * Links an element to a proxy. That behaves as a plain object, but fetches each field when first
 * asked, so a hook pays only for what it touches.
 * @param {import('./mirror').Mirror} mirror
 * @param {number} number
 */
function createProxy(mirror, number) {
  const link = new ElementLink(mirror, number, new Data(), 1);
  link.node = new Proxy(link.data, new Traps(link));
  return link;
}

module.exports = { LINK, createProxy };
