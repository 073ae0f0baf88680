'use strict';

// A hook's values as the JSON that `src/protocol/patch_fields.rs` takes. Values of the wrong type are converted as
// Vue's string concatenation and conditions would convert them.

const { describe, given, givenEntries, isObject } = require('../base/objects');
const { UnsupportedChange } = require('./unsupported');

/** @typedef {import('./bag').Bag} Bag */
/** @typedef {{ numberOf(node: unknown): number, elementIndex(node: unknown): number }} Numbering */

/** @type {(value: unknown) => string | null} */
const text = (value) => (value === undefined ? null : value ? String(value) : '');

/** @type {(value: unknown) => boolean | null} */
const verdict = (value) => (value === undefined ? null : Boolean(value));

/** @type {(value: any) => number | null} */
const offset = (value) => (Number.isInteger(value) && value >= 0 && value < 2 ** 30 ? value : null);

/** @type {(value: any) => number | null} */
const optimizability = (value) => ([0, 1, 2, 3, 4].includes(value) ? value : null);

/** @param {Bag} item */
const span = (item) => [offset(given(item, 'start')), offset(given(item, 'end'))];

/** @type {(item: unknown) => Bag} */
function record(item) {
  if (!isObject(item) || Array.isArray(item)) throw new UnsupportedChange(`gave ${describe(item)} for an object`);
  return item;
}

/** @type {(list: unknown, encode: (item: any) => unknown) => unknown[] | null} */
function eachItem(list, encode) {
  if (!list) return null;
  if (!Array.isArray(list)) throw new UnsupportedChange(`gave ${describe(list)} for an array`);
  return Array.from(list, encode);
}

/** @type {(list: unknown, encode: (item: Bag) => unknown) => unknown[] | null} */
const each = (list, encode) => eachItem(list, (item) => encode(record(item)));

/** @type {(map: unknown, encode: (name: string, value: any) => unknown, keep?: (value: unknown) => boolean) => unknown[] | null} */
function eachEntry(map, encode, keep = () => true) {
  if (!map) return null;
  if (!isObject(map)) throw new UnsupportedChange(`gave ${describe(map)} for an object`);
  return givenEntries(map)
    .filter(([, value]) => keep(value))
    .map(([name, value]) => encode(name, value));
}

/** @param {unknown} value */
const isPresent = (value) => value != null;

/**
 * What the compiler has as the text of an attribute's or a directive's value.
 * @type {(value: unknown) => string}
 */
const textOf = (value) => (typeof value === 'string' ? value : (value ? JSON.stringify(value) : '') || '');

/**
 * The text of a value, and its `Quoting`.
 * @type {(value: unknown, name: string, isCode: boolean) => [string, string]}
 */
function literal(value, name, isCode) {
  if (typeof value === 'string') return [value, 'string'];
  if (!value) return ['', String(JSON.stringify(value))];
  // Vue would write it once as a string and once as JSON, and the compiler keeps one text.
  if (isCode && Object(value) === value) throw new UnsupportedChange(`gave ${describe(value)} as the code of ${name}`);
  return [textOf(value), textOf(value) ? 'json' : 'undefined'];
}

/** @type {(name: string, value: unknown, range: Bag) => unknown} */
const attr = (name, value, range) => [name, literal(value, name, /^(v-|[@:#])/.test(name)), span(range)];

/** @type {(owner: Bag, keep?: (value: unknown) => boolean) => unknown} */
const modifiers = (owner, keep) =>
  eachEntry(given(owner, 'modifiers'), (name, value) => [name, JSON.stringify(value) ?? String(Boolean(value))], keep);

/** @param {unknown} item */
function handler(item) {
  if (!item) return null;
  const it = record(item);
  return [String(given(it, 'value')), verdict(given(it, 'dynamic')), modifiers(it), span(it)];
}

/** @param {Bag} it */
const encodeDirective = (it) => [
  [String(given(it, 'name')), String(given(it, 'rawName'))],
  literal(given(it, 'value'), `v-${given(it, 'name')}`, true),
  text(given(it, 'arg') ?? undefined),
  Boolean(given(it, 'isDynamicArg')),
  // A handler's modifiers count by their keys, and a directive's are written as JSON.
  modifiers(it, (value) => JSON.stringify(value) !== undefined),
  span(it),
];

/** @type {Record<string, { depth: number, encode(value: any, nodes: Numbering): unknown }>} */
const SHAPES = {
  Tag: { depth: 0, encode: (tag) => String(tag) },
  Text: { depth: 0, encode: text },
  Flag: { depth: 0, encode: Boolean },
  Verdict: { depth: 0, encode: verdict },
  Offset: { depth: 0, encode: offset },
  Stringify: { depth: 0, encode: optimizability },
  Wrapper: { depth: 0, encode: Boolean },
  Parent: { depth: 0, encode: (parent, nodes) => (parent ? nodes.elementIndex(parent) : null) },
  Children: { depth: 1, encode: (list, nodes) => each(list, (child) => nodes.numberOf(child)) },
  Slots: { depth: 1, encode: (map, nodes) => eachEntry(map, (name, slot) => [name, nodes.elementIndex(slot)]) },
  Conditions: {
    depth: 2,
    encode: (list, nodes) => each(list, (it) => [text(given(it, 'exp')), nodes.elementIndex(given(it, 'block'))]),
  },
  AttrList: { depth: 2, encode: (list) => each(list, (it) => attr(String(given(it, 'name')), given(it, 'value'), it)) },
  AttrValues: { depth: 1, encode: (map) => eachEntry(map, (name, value) => attr(name, value, {}), isPresent) },
  AttrRanges: { depth: 2, encode: (map) => eachEntry(map, (name, it) => attr(name, '', it), isPresent) },
  Props: {
    depth: 2,
    encode: (list) =>
      each(list, (it) => [
        String(given(it, 'name')),
        String(given(it, 'value')),
        verdict(given(it, 'dynamic')),
        span(it),
      ]),
  },
  Events: {
    depth: 4,
    encode: (map) => eachEntry(map, (name, it) => [name, Array.isArray(it), eachItem([it].flat(), handler)]),
  },
  Directives: { depth: 3, encode: (list) => each(list, encodeDirective) },
  Model: {
    depth: 1,
    encode: (model) => (model ? ['value', 'expression', 'callback'].map((key) => String(given(model, key))) : null),
  },
};

/** @type {(node: Bag, index: number) => unknown} */
const encodeText = (node, index) => ({
  index,
  text: typeof given(node, 'text') === 'string' ? node.text : JSON.stringify(given(node, 'text')) ?? '',
  isJson: !['string', 'undefined'].includes(typeof given(node, 'text')),
  expression: given(node, 'type') === 2 ? String(given(node, 'expression')) : null,
  isComment: Boolean(given(node, 'isComment')),
  isStatic: verdict(given(node, 'static')),
  stringify: optimizability(given(node, 'ssrOptimizability')),
  span: span(node),
});

module.exports = { SHAPES, encodeDirective, encodeText, textOf };
