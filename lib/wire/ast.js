'use strict';

// Builds Vue's AST from the wire. Each reader mirrors a writer in `src/protocol/encode.rs`.

const { HALF_OF_FIELDS: HALF, TextForm, fieldShapes } = require('../backend/native');
const { setOwn } = require('../base/objects');

/** @typedef {import('../../types/ast').ASTAttribute} Attribute */
/** @typedef {import('../../types/ast').ASTElement} Element */
/** @typedef {import('../../types/ast').ASTModifiers} Modifiers */
/** @typedef {import('../../types/ast').ASTNode} Node */
/** @typedef {import('../../types/ast').SourceRange} SourceRange */
/** @typedef {import('../../types/ast').SSROptimizability} Optimizability */
/** @typedef {import('../base/objects').Unchecked} Unchecked */
/** @typedef {import('./reader').Reader} Reader */
/** @typedef {{ node(number: number): Node }} Nodes Finds the object for a node's number. */
/** @typedef {Exclude<Node, Element> & { isComment?: boolean, parent?: Node }} Text */
/**
 * @template [T=unknown]
 * @typedef {(reader: Reader, nodes: Nodes) => T} ReadValue
 */

/** @type {<T>(reader: Reader, item: T & SourceRange) => T & SourceRange} */
function withSpan(reader, item) {
  const start = reader.number();
  const end = reader.number();
  if (start !== 0) item.start = start - 1;
  if (end !== 0) item.end = end - 1;
  return item;
}

/** @type {(readValue: ReadValue) => ReadValue} */
const mapOf = (readValue) => (reader, nodes) => {
  const map = {};
  for (let left = reader.number(); left > 0; left--) setOwn(map, reader.string(), readValue(reader, nodes));
  return map;
};

/** @type {(readItem: ReadValue) => ReadValue} */
const listOf = (readItem) => (reader, nodes) => {
  const items = new Array(reader.number());
  for (let index = 0; index < items.length; index++) items[index] = readItem(reader, nodes);
  return items;
};

/** @type {ReadValue<Node>} */
const readNode = (reader, nodes) => nodes.node(reader.number());

/** @type {ReadValue<Node[]>} */
function readChildren(reader, nodes) {
  const children = new Array(reader.number());
  for (let index = 0; index < children.length; index++) children[index] = readNode(reader, nodes);
  return children;
}

/** @type {(reader: Reader) => Attribute} */
const readAttr = (reader) => withSpan(reader, { name: reader.string(), value: reader.string() });

/** @type {(reader: Reader) => Attribute[]} */
function readAttrList(reader) {
  const attrs = new Array(reader.number());
  for (let index = 0; index < attrs.length; index++) attrs[index] = readAttr(reader);
  return attrs;
}

/** @param {Reader} reader */
function readAttrValues(reader) {
  /** @type {Record<string, string>} */
  const map = {};
  for (let left = reader.number(); left > 0; left--) setOwn(map, reader.string(), reader.string());
  return map;
}

/** @param {Reader} reader */
function readAttrRanges(reader) {
  /** @type {Record<string, Attribute>} */
  const map = {};
  for (let left = reader.number(); left > 0; left--) {
    const attr = readAttr(reader);
    setOwn(map, attr.name, attr);
  }
  return map;
}

/** @type {(reader: Reader) => Attribute[]} */
function readProps(reader) {
  const props = new Array(reader.number());
  for (let index = 0; index < props.length; index++) {
    props[index] = withSpan(reader, { name: reader.string(), value: reader.string(), dynamic: reader.optionalFlag() });
  }
  return props;
}

/** @param {Reader} reader */
function readModifiers(reader) {
  if (!reader.flag()) return undefined;
  /** @type {Modifiers} */
  const modifiers = {};
  for (let left = reader.number(); left > 0; left--) setOwn(modifiers, reader.string(), reader.flag());
  return modifiers;
}

/** @param {Reader} reader */
function readHandler(reader) {
  const value = reader.optionalString();
  if (value === undefined) return null;
  /** @type {Omit<import('../../types/ast').ASTElementHandler, 'modifiers'> & { modifiers?: Modifiers }} */
  const handler = withSpan(reader, { value, dynamic: reader.optionalFlag() });
  const modifiers = readModifiers(reader);
  if (modifiers) handler.modifiers = modifiers;
  return handler;
}

/**
 * A string, unless a hook stored something else.
 * @type {(reader: Reader) => unknown}
 */
function readLiteral(reader) {
  const text = reader.string();
  const literal = reader.optionalString();
  return literal === undefined ? text : literal === 'undefined' ? undefined : JSON.parse(literal);
}

/** @type {ReadValue<{ exp: string | undefined, block: Node }>} */
const readCondition = (reader, nodes) => ({ exp: reader.optionalString(), block: readNode(reader, nodes) });

/** @param {Reader} reader */
const readDirective = (reader) =>
  withSpan(reader, {
    name: reader.string(),
    rawName: reader.string(),
    value: readLiteral(reader),
    arg: reader.optionalString() ?? null,
    isDynamicArg: reader.flag(),
    modifiers: readModifiers(reader),
  });

/** @type {Record<string, ReadValue>} */
const SHAPES = {
  Tag: (reader) => reader.string(),
  Text: (reader) => reader.optionalString(),
  Flag: () => true,
  Verdict: (reader) => reader.flag(),
  Offset: (reader) => reader.number(),
  Stringify: (reader) => reader.number(),
  Parent: readNode,
  Children: readChildren,
  AttrList: readAttrList,
  AttrValues: readAttrValues,
  AttrRanges: readAttrRanges,
  Props: readProps,
  Conditions: listOf(readCondition),
  Slots: mapOf(readNode),
  Events: mapOf((reader) => (reader.flag() ? reader.list(readHandler) : readHandler(reader))),
  Directives: listOf(readDirective),
  Model: (reader) => ({ value: reader.string(), expression: reader.string(), callback: reader.string() }),
  Wrapper(reader) {
    const [opening, closing] = [reader.string(), reader.string()];
    // A hook's own function never left JavaScript.
    return opening ? (/** @type {string} */ code) => opening + code + closing : undefined;
  },
};

/** @typedef {(typeof FIELDS)[number]} Field */
const FIELDS = fieldShapes.map(([name, shape], index) => ({
  name,
  shape,
  index,
  low: index < HALF ? 1 << index : 0,
  high: index < HALF ? 0 : 1 << (index - HALF),
  read: SHAPES[shape],
}));

/**
 * Reads the fields that the wire has into `element`.
 * @type {<T extends Unchecked>(reader: Reader, nodes: Nodes, element: T) => T}
 */
function readFields(reader, nodes, element) {
  const low = reader.number();
  const high = reader.number();
  readHalf(reader, nodes, element, low, 0);
  readHalf(reader, nodes, element, high, HALF);
  return element;
}

/** @type {(reader: Reader, nodes: Nodes, element: Unchecked, bits: number, first: number) => void} */
function readHalf(reader, nodes, element, bits, first) {
  for (; bits !== 0; bits &= bits - 1) {
    const field = FIELDS[first + 31 - Math.clz32(bits & -bits)];
    element[field.name] = field.read(reader, nodes);
  }
}

/** @param {Reader} reader */
const readToken = (reader) => (reader.flag() ? { '@binding': reader.string() } : reader.string());

/** @type {ReadValue<Text>} */
function readText(reader, nodes) {
  const text = reader.string();
  const kind = reader.number();
  /** @type {Text} */
  const node =
    kind === TextForm.INTERPOLATED
      ? { type: 2, expression: reader.string(), tokens: reader.list(readToken), text }
      : { type: 3, text };
  if (kind === TextForm.COMMENT) node.isComment = true;
  withSpan(reader, node);
  const parent = reader.optionalNumber();
  if (parent !== undefined) node.parent = nodes.node(parent);
  const isStatic = reader.optionalFlag();
  const optimizability = reader.optionalNumber();
  if (isStatic !== undefined) node.static = isStatic;
  if (optimizability !== undefined) node.ssrOptimizability = /** @type {Optimizability} */ (optimizability);
  return node;
}

/** @type {() => Partial<Element>} */
const blankElement = () => ({
  type: 1,
  tag: '',
  attrsList: undefined,
  attrsMap: undefined,
  rawAttrsMap: undefined,
  parent: undefined,
  children: undefined,
  plain: undefined,
  static: undefined,
  staticRoot: undefined,
});

/** The bits of the fields that come first on the wire, after the five that every element has. */
const [PARENT, PLAIN, STATIC, STATIC_ROOT, START, END, STATIC_CLASS, CLASS_BINDING, HAS_BINDINGS, ATTRS, OTHERS] =
  FIELDS.slice(5).map((field) => field.low);

/**
 * `readFields` for a whole element. The common fields are spelled out, as a store by name is far faster.
 * @type {(reader: Reader, nodes: Nodes, element: Partial<Element>) => void}
 */
function readElement(reader, nodes, element) {
  const low = reader.number();
  const high = reader.number();
  element.tag = reader.string();
  element.attrsList = readAttrList(reader);
  element.attrsMap = readAttrValues(reader);
  element.rawAttrsMap = readAttrRanges(reader);
  element.children = readChildren(reader, nodes);
  if (low & PARENT) element.parent = /** @type {Element} */ (readNode(reader, nodes));
  if (low & PLAIN) element.plain = reader.flag();
  if (low & STATIC) element.static = reader.flag();
  if (low & STATIC_ROOT) element.staticRoot = reader.flag();
  if (low & START) element.start = reader.number();
  if (low & END) element.end = reader.number();
  if (low & STATIC_CLASS) element.staticClass = reader.optionalString();
  if (low & CLASS_BINDING) element.classBinding = reader.optionalString();
  if (low & HAS_BINDINGS) element.hasBindings = true;
  if (low & ATTRS) element.attrs = readProps(reader);
  readHalf(reader, nodes, element, low & -OTHERS, 0);
  readHalf(reader, nodes, element, high, HALF);
}

/**
 * A node that hooks have met. It keeps its identity, and takes in the final state.
 * @typedef {{ node: object, absorb(fresh: Partial<Node>): void }} Met
 */

/** A whole tree. Nodes come as a flat list, so neither depth nor cycles matter. */
class Tree {
  /**
   * @param {Reader} reader
   * @param {(number: number) => Met | undefined} [met]
   */
  constructor(reader, met) {
    const fresh = reader.list(blankElement);
    this.elements = met ? fresh.map((element, index) => met(index * 2)?.node ?? element) : fresh;
    /** @type {object[]} */
    this.texts = new Array(reader.number());
    for (let index = 0; index < this.texts.length; index++) {
      const [text, known] = [readText(reader, this), met?.(index * 2 + 1)];
      known?.absorb(text);
      this.texts[index] = known ? known.node : text;
    }
    for (let index = 0; index < fresh.length; index++) {
      readElement(reader, this, fresh[index]);
      met?.(index * 2)?.absorb(fresh[index]);
    }
  }

  /** @type {(number: number) => Node} */
  node(number) {
    return /** @type {Node} */ ((number & 1 ? this.texts : this.elements)[number >> 1]);
  }
}

module.exports = { FIELDS, Tree, readChildren, readCondition, readDirective, readFields, readText };
