'use strict';

// Each field of an element, with how it is read from the compiler and written back.

const { FIELDS } = require('../wire/ast');
const { SHAPES } = require('./encode');

/** @typedef {import('../wire/ast').Field & (typeof SHAPES)[string] & { holdsNodes: boolean, isRefreshed: boolean }} Field */

/** They grow with the template, so the compiler sends each of its edits. */
const NODE_LISTS = ['Children', 'Conditions', 'Slots'];
/** The compiler changes none of these once a hook has seen the element. */
const SETTLED = ['Tag', 'AttrValues', 'AttrRanges'];

/** @type {Field[]} */
const ALL_FIELDS = FIELDS.map(({ name, shape, index, low, high, read }) => {
  const [{ depth, encode }, holdsNodes] = [SHAPES[shape], NODE_LISTS.includes(shape)];
  const isRefreshed = !holdsNodes && !SETTLED.includes(shape);
  // Spelled out, as V8 gives each spread copy a shape of its own, and then reads them all slowly.
  return { name, shape, index, low, high, read, depth, encode, holdsNodes, isRefreshed };
});

const FIELD_NAMED = new Map(ALL_FIELDS.map((field) => [field.name, field]));

const named = (/** @type {string} */ name) => /** @type {Field} */ (FIELD_NAMED.get(name));

module.exports = {
  ALL_FIELDS,
  FIELD_NAMED,
  TAG: named('tag'),
  PARENT: named('parent'),
  CHILDREN: named('children'),
  ATTRS: named('attrs'),
  ATTRS_LIST: named('attrsList'),
  RAW_ATTRS_MAP: named('rawAttrsMap'),
  IF_CONDITIONS: named('ifConditions'),
  SCOPED_SLOTS: named('scopedSlots'),
};
