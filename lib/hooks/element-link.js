'use strict';

// A link ties an object that hooks hold to a node in the compiler's tree, and keeps the two alike.

const { readFields } = require('../wire/ast');
const { HALF_OF_FIELDS } = require('../backend/native');
const { given, hasOwn, own } = require('../base/objects');
const { ALL_FIELDS, ATTRS_LIST, CHILDREN, FIELD_NAMED, PARENT, RAW_ATTRS_MAP, TAG } = require('./fields');
const { UNKNOWN, fingerprint, matches } = require('./fingerprint');
const { merge, reuseRecords } = require('./merge');
const { reportChildren, reportReplacedChildren } = require('./node-lists');
const { UnsupportedChange, changeOfType } = require('./unsupported');

/** @typedef {import('./bag').Bag} Bag */
/** @typedef {import('./fields').Field} Field */
/** @typedef {import('./mirror').Mirror} Mirror */

const ALL = 2 ** HALF_OF_FIELDS - 1;
/** A glance compares only the identity of a value whose fingerprint is longer than this. */
const GLANCE_LIMIT = 64;

/** A field that hooks can change unnoticed, with its fingerprint as the compiler knows it. */
class Loan {
  /**
   * @param {Field} field
   * @param {unknown[]} print
   * @param {Loan | undefined} next
   */
  constructor(field, print, next) {
    this.field = field;
    this.print = print;
    this.next = next;
  }
}

class ElementLink {
  /**
   * @param {Mirror} mirror
   * @param {number} number
   * @param {Bag} data
   * @param {unknown} type
   */
  constructor(mirror, number, data, type) {
    this.mirror = mirror;
    this.number = number;
    /** Holds the fields loaded so far. */
    this.data = data;
    /** What hooks hold: `data` itself, or a proxy of it. */
    this.node = data;
    this.type = type;
    /** The set of loaded fields. */
    this.low = 0;
    this.high = 0;
    /** @type {Loan | undefined} The first of a chain. */
    this.loans = undefined;
    /** @type {string | undefined} The keys that the compiler was last told of, once any may have come or gone. */
    this.keys = undefined;
    this.attention = 0;
  }

  /** Takes on an object that a hook made, of which the compiler has only a blank. */
  adopt() {
    this.low = this.high = ALL;
    this.#lendAll(() => undefined);
    return this;
  }

  /** Goes on without the proxy's traps, so any field may change unnoticed. */
  release() {
    this.loadAll();
    this.#lendAll(({ name }) => this.data[name]);
    this.data = this.node;
  }

  /** @param {(field: Field) => unknown} known The value that the compiler has. */
  #lendAll(known) {
    const lent = new Set();
    for (let loan = this.loans; loan; loan = loan.next) lent.add(loan.field);
    for (const field of ALL_FIELDS) if (!lent.has(field)) this.lend(field, known(field));
    this.expectNewKeys();
  }

  /** @param {string} tag */
  knowTag(tag) {
    if (this.low & TAG.low) return;
    this.data.tag = tag;
    this.low |= TAG.low;
  }

  /** @param {Field} field */
  #isLoaded(field) {
    return ((this.low & field.low) | (this.high & field.high)) !== 0;
  }

  get isLent() {
    return this.loans !== undefined || this.keys !== undefined;
  }

  /**
   * Fetches a field, unless that was done, and returns its value.
   * @param {Field} field
   */
  load(field) {
    if (field === ATTRS_LIST || field === RAW_ATTRS_MAP) this.#loadAttributes();
    if (this.#isLoaded(field)) return this.data[field.name];
    const reader = this.mirror.read(this.number, field.low, field.high);
    this.low |= field.low;
    this.high |= field.high;
    if ((reader.number() | reader.number()) === 0) return undefined;
    const value = field.read(reader, this.mirror);
    this.data[field.name] = value;
    if (field.depth > 0) this.lend(field, value);
    return value;
  }

  loadAll() {
    if (this.low === ALL && this.high === ALL) return;
    const { data } = this;
    this.#loadAttributes();
    readFields(this.mirror.read(this.number, ALL & ~this.low, ALL & ~this.high), this.mirror, data);
    for (const field of ALL_FIELDS) {
      if (field.depth > 0 && !this.#isLoaded(field) && data[field.name]) this.lend(field, data[field.name]);
    }
    if (!this.#isLoaded(PARENT) && !data.parent) data.parent = undefined;
    this.low = this.high = ALL;
  }

  /** As in Vue, the list and the map of ranges share their records. */
  #loadAttributes() {
    if (this.#isLoaded(ATTRS_LIST)) return;
    const both = ATTRS_LIST.low | RAW_ATTRS_MAP.low;
    const { attrsList, rawAttrsMap } = readFields(this.mirror.read(this.number, both, 0), this.mirror, this.data);
    for (const attr of attrsList) {
      if (hasOwn(rawAttrsMap, attr.name) && rawAttrsMap[attr.name].start === attr.start) rawAttrsMap[attr.name] = attr;
    }
    this.low |= both;
    this.lend(ATTRS_LIST, attrsList);
    this.lend(RAW_ATTRS_MAP, rawAttrsMap);
  }

  /** @param {ElementLink} original No hook has run since this element was copied from it. */
  shareAttributes(original) {
    const attrs = this.load(ATTRS_LIST);
    Object.assign(attrs, reuseRecords(original.load(ATTRS_LIST), attrs, 1));
    /** @type {Loan} */ (this.loanOf(ATTRS_LIST)).print = fingerprint(attrs, ATTRS_LIST.depth);
  }

  /** @type {(field: Field, known: unknown) => Loan} */
  lend(field, known) {
    return (this.loans = new Loan(field, fingerprint(known, field.depth), this.loans));
  }

  /** @param {Field} field */
  loanOf(field) {
    let loan = this.loans;
    while (loan && loan.field !== field) loan = loan.next;
    return loan;
  }

  /** @param {Field} field A field that a hook is about to assign or delete. */
  expectChange(field) {
    if (!this.loanOf(field)) this.loans = new Loan(field, UNKNOWN, this.loans);
  }

  expectNewKeys() {
    if (this.keys === undefined) this.keys = '';
  }

  /** Takes in the compiler's changes to the loaded fields. */
  refresh() {
    const [low, high] = [this.low & REFRESHED.low, this.high & REFRESHED.high];
    if ((low | high) === 0) return;
    const fresh = readFields(this.mirror.read(this.number, low, high), this.mirror, {});
    for (const field of ALL_FIELDS) if (field.isRefreshed && this.#isLoaded(field)) this.#update(field, fresh);
  }

  /** @param {Bag} fresh The final state of all fields. */
  absorb(fresh) {
    for (const field of ALL_FIELDS) {
      if (!this.#isLoaded(field)) {
        if (hasOwn(fresh, field.name)) this.data[field.name] = fresh[field.name];
      } else if (field.isRefreshed) {
        this.#update(field, fresh);
      }
    }
    this.low = this.high = ALL;
  }

  /** @type {(field: Field, fresh: Bag) => void} */
  #update(field, fresh) {
    const { data } = this;
    const { name, depth } = field;
    const [held, value] = [given(data, name), own(fresh, name)];
    // The compiler removes no field but a text, and only takes from the list of attributes.
    if (value === undefined && (field.shape !== 'Text' || !(held || hasOwn(fresh, name)))) return;
    if (field === ATTRS_LIST && !held) return;
    const loan = this.loanOf(field);
    // A change that the compiler has not heard of yet wins, and is sent after this call.
    if (loan && !matches(held, depth, loan.print)) return this.mirror.glanceAt(this);

    const merged = value === undefined && held ? undefined : held === undefined ? value : merge(held, value, depth);
    // Vue assigns the parent of every child, so an element that inherits one gets its own.
    const isAssigned = field === PARENT ? !given(data, 'else') && !given(data, 'elseif') : held === undefined;
    // This fails only on a frozen element, where Vue would throw.
    if (merged !== held || (isAssigned && !hasOwn(data, name))) Reflect.set(data, name, merged);
    if (loan) loan.print = fingerprint(given(data, name), depth);
    else if (depth > 0) this.lend(field, merged);
  }

  /**
   * Tells the mirror about the changes that hooks made.
   * @param {boolean} isThorough Otherwise a glance, whose cost does not depend on the size of the template.
   */
  report(isThorough) {
    const fields = [];
    for (let loan = this.loans; loan; loan = loan.next) {
      const { field, print } = loan;
      const value = given(this.data, field.name);
      const isSameObject = value === print[0];
      if (isSameObject && !isThorough && print.length > GLANCE_LIMIT) continue;
      if (matches(value, field.depth, print)) continue;
      if (isSameObject && field === CHILDREN) {
        reportChildren(this, loan, 0);
      } else {
        if (field === CHILDREN) reportReplacedChildren(this, loan);
        loan.print = fingerprint(value, field.depth);
        fields.push([field.index, this.#encode(field, value)]);
      }
    }
    if (fields.length > 0 || this.keys !== undefined) this.#reportWithKeys(fields);
  }

  /** @type {(field: Field, value: unknown) => unknown} */
  #encode(field, value) {
    try {
      return field.encode(value, this.mirror);
    } catch (error) {
      if (error instanceof UnsupportedChange) error.deed += `, in "${field.name}" of <${given(this.data, 'tag')}>`;
      throw error;
    }
  }

  /** @param {unknown[]} fields */
  #reportWithKeys(fields) {
    const { data } = this;
    const type = given(data, 'type');
    if (type !== this.type && type !== 1) throw changeOfType(`<${given(data, 'tag')}>`, this.type, type);
    const ownKeys = Object.keys(data);
    const keys = ownKeys.filter((key) => key !== 'type' && !(FIELD_NAMED.has(key) && data[key]));
    const signature = String(keys);
    if (fields.length > 0 || signature !== this.keys) {
      const inherited = [];
      for (let loan = this.loans; loan; loan = loan.next) {
        if (loan.print[0] !== undefined && !ownKeys.includes(loan.field.name)) inherited.push(loan.field.index);
      }
      this.mirror.patch().elements.push({ index: this.number >> 1, fields, keys, inherited });
    }
    if (this.keys !== undefined) this.keys = signature;
  }

  /** @param {(node: unknown) => void} visit Gets the nodes in its lists, among other values. */
  forEachBelow(visit) {
    for (let loan = this.loans; loan; loan = loan.next) if (loan.field.holdsNodes) loan.print.forEach(visit);
  }
}

/** @param {'low' | 'high'} half */
const refreshed = (half) => ALL_FIELDS.reduce((bits, field) => (field.isRefreshed ? bits | field[half] : bits), 0);
const REFRESHED = { low: refreshed('low'), high: refreshed('high') };

module.exports = { ElementLink, Loan };
