'use strict';

// Property access that a polluted `Object.prototype` cannot influence, and to which `__proto__` is a name.

/** @typedef {Record<string, unknown>} Unchecked An object whose properties are still to be checked. */
/** @typedef {<T extends object, K extends keyof T>(object: T, key: K) => T[K] | undefined} ReadProperty */

const { hasOwnProperty } = Object.prototype;

/** @type {(object: object, key: PropertyKey) => boolean} */
const hasOwn = (object, key) => hasOwnProperty.call(object, key);

/** @type {ReadProperty} */
const own = (object, key) => (hasOwn(object, key) ? object[key] : undefined);

/**
 * A value that has a type keeps it, and so gains no properties.
 * @type {<T>(value: T) => value is T & (unknown extends T ? Unchecked : object)}
 */
const isObject = (value) => typeof value === 'object' && value !== null;

/**
 * Whether `object[key]` is only what every object inherits.
 * @type {<T extends object>(object: T, key: keyof T) => boolean}
 */
const isAmbient = (object, key) =>
  key in Object.prototype && !hasOwn(object, key) && object[key] === Reflect.get(Object.prototype, key);

/**
 * Reads a property of a caller's object, which may come from its class.
 * @type {ReadProperty}
 */
const given = (object, key) => {
  const value = object[key];
  return value === undefined || isAmbient(object, key) ? undefined : value;
};

/**
 * The enumerable properties of a caller's object, inherited ones included.
 * @template {object} T
 * @param {T} object
 */
function givenEntries(object) {
  /** @type {[string, T[keyof T]][]} */
  const entries = [];
  for (const key in object) if (!isAmbient(object, key)) entries.push([key, object[key]]);
  return entries;
}

/**
 * A plain object with the `givenEntries`.
 * @template {object} T
 * @param {T} object
 */
function givenCopy(object) {
  const copy = {};
  for (const key in object) if (!isAmbient(object, key)) setOwn(copy, key, object[key]);
  return /** @type {T} */ (copy);
}

/** @type {(object: object, key: string, value: unknown) => void} */
const setOwn = (object, key, value) => {
  if (key !== '__proto__') /** @type {Unchecked} */ (object)[key] = value;
  else Object.defineProperty(object, key, bare({ value, writable: true, enumerable: true, configurable: true }));
};

/** @type {<T extends object>(object: T) => T} */
const bare = (object) => Object.setPrototypeOf(object, null);

/**
 * An engine reads an ordinary descriptor several times faster than a bare one, but also reads what it inherits.
 * @type {(descriptor: PropertyDescriptor) => PropertyDescriptor}
 */
function unpolluted(descriptor) {
  const ambient = Object.prototype;
  const isPolluted = 'value' in ambient || 'writable' in ambient || 'get' in ambient || 'set' in ambient;
  return isPolluted ? bare(descriptor) : descriptor;
}

/** @type {(value: unknown) => string} */
const describe = (value) => (value === null ? 'null' : Array.isArray(value) ? 'an array' : typeof value);

/**
 * @param {string} subject
 * @param {string} expected
 * @param {unknown} value
 */
const typeError = (subject, expected, value) =>
  new TypeError(`${subject} must be ${expected}, got ${describe(value)}.`);

/**
 * @param {string} subject
 * @param {unknown} value
 */
function expectString(subject, value) {
  if (typeof value === 'string') return value;
  if (value instanceof String) return String(value);
  throw typeError(subject, 'a string', value);
}

module.exports = {
  bare,
  describe,
  expectString,
  given,
  givenCopy,
  givenEntries,
  hasOwn,
  isAmbient,
  isObject,
  own,
  setOwn,
  typeError,
  unpolluted,
};
