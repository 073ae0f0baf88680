'use strict';

const { Flag, Hook, native } = require('../backend/native');
const { given, isAmbient } = require('../base/objects');
const { PREDICATES } = require('../options/settings');
const { fingerprint, matches } = require('./fingerprint');

/** @typedef {import('./bag').Bag} Bag */

/** @type {Map<number, Bag>} By the flags of a Vue version. */
const defaultsByVersion = new Map();

/** @param {number} version */
function createDefaults(version) {
  /** @type {Bag} */
  const defaults = { expectHTML: true, staticKeys: 'staticClass,staticStyle' };
  for (const [name, predicate] of PREDICATES) {
    /** @type {(tag: unknown, type?: unknown, attribute?: unknown) => unknown} */
    const ask = (tag, type, attribute) => native.ask(predicate, version, String(tag), String(type), String(attribute));
    /** @type {typeof ask} */
    defaults[name] = (tag, type, attribute) => {
      const answer = ask(tag, type, attribute);
      if (predicate === Hook.GET_TAG_NAMESPACE) return answer || undefined;
      // Vue's lookups in a list of tags give undefined for no.
      return answer !== '' || (predicate & (Hook.IS_PRE_TAG | Hook.MUST_USE_PROP) ? false : undefined);
    };
  }
  defaultsByVersion.set(version, defaults);
  return defaults;
}

/**
 * The second argument of a transform: the caller's options over the built-in ones.
 * @param {{ options: Bag | null | undefined, flags: number }} settings
 * @param {Function} warn
 */
function hookOptions({ options, flags }, warn) {
  const version = flags & Flag.VERSION;
  const merged = Object.create(defaultsByVersion.get(version) ?? createDefaults(version));
  for (const key in options) if (!isAmbient(options, key)) merged[key] = options[key];
  // As in Vue, these two are not the caller's own objects.
  merged.modules = [].concat(given(merged, 'modules') || []);
  merged.directives = { ...given(merged, 'directives') };
  merged.warn = warn;
  return merged;
}

/** The options that Vue reads after the first hook has run. The compiler has taken its own copy of them by then. */
const READ_LATE =
  'warn modules directives optimize staticKeys isReservedTag delimiters outputSourceRange scopeId bindings'.split(' ');

/** @param {Bag} it */
const readLate = (it) => [
  it.warn,
  it.modules,
  it.directives,
  it.optimize,
  it.staticKeys,
  it.isReservedTag,
  it.delimiters,
  it.outputSourceRange,
  it.scopeId,
  it.bindings,
];

/**
 * Returns a function that names an option which Vue would act on, if a hook has changed one since.
 * @param {Bag} options
 */
function guardOptions(options) {
  const before = readLate(options);
  const [modules, directives] = [fingerprint(options.modules, 1), fingerprint(options.directives, 1)];
  return () => {
    if (!matches(options.modules, 1, modules)) return 'modules';
    if (!matches(options.directives, 1, directives)) return 'directives';
    const changed = readLate(options).findIndex((value, index) => value !== before[index]);
    return changed < 0 ? undefined : READ_LATE[changed];
  };
}

module.exports = { guardOptions, hookOptions };
