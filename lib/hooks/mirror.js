'use strict';

const { Tree, readText } = require('../wire/ast');
const { ChangeKind, native } = require('../backend/native');
const { describe, given, isObject } = require('../base/objects');
const { Reader } = require('../wire/reader');
const { ElementLink } = require('./element-link');
const { applyEdit } = require('./node-lists');
const { LINK, createProxy } = require('./proxy');
const { TextLink, isNode, isText } = require('./text-link');
const { UnsupportedChange } = require('./unsupported');

/** @typedef {import('./bag').Bag} Bag */
/** @typedef {ElementLink | TextLink} Link */
/** @typedef {Record<'elements' | 'splices' | 'replaced' | 'texts', unknown[]> & { elementCount: number, textCount: number }} Patch */

/** How closely a node is checked for changes when the call ends. */
const [IGNORED, GLANCE, THOROUGH] = [0, 1, 2];

/** The nodes of one compilation that hooks have met, kept in step with the compiler's tree. */
class Mirror {
  constructor() {
    /** @type {(Link | undefined)[]} By node number. */
    this.links = [];
    /** @type {Map<unknown, Link> | undefined} The links of objects with no traps: texts, and nodes that hooks made. */
    this.plain = undefined;
    /** @type {Link[]} To check for changes when the call ends. */
    this.watched = [];
    /** @type {Patch | undefined} */
    this.changes = undefined;
    /** Which of the compilations now waiting for a hook this is. */
    this.level = 0;
    /** Whether a hook of code generation has run. */
    this.isGenerating = false;
    /** @type {Link | undefined} The element of the running hook. It has only the fields in `low` and `high`. */
    this.subject = undefined;
    this.low = this.high = 0;
    this.elementCount = 0;
    this.textCount = 0;

    /** @type {(() => Reader) | undefined} Set from the end of the compilation until its last changes are fetched. */
    this.fetchTree = undefined;
    /** @type {Tree | undefined} */
    this.tree = undefined;
  }

  /** @param {Reader} reader At the part of a call that says what the compiler did since the last. */
  beginCall(reader) {
    this.elementCount = reader.number();
    this.textCount = reader.number();
    for (let left = reader.number(); left > 0; left--) {
      const kind = reader.number();
      const link = this.link(reader.number());
      if (kind === ChangeKind.FIELDS) link.refresh();
      else if (kind === ChangeKind.COPIED) link.shareAttributes(this.link(reader.number()));
      else applyEdit(link, kind, reader);
    }
  }

  /** @type {(reader: Reader) => ElementLink} The element that a hook is called with. */
  readSubject(reader) {
    const link = this.link(reader.number());
    link.knowTag(reader.string());
    this.low = reader.number();
    this.high = reader.number();
    return (this.subject = link);
  }

  /** Returns the changes that hooks made, if any. */
  endCall() {
    this.subject = undefined;
    if (this.watched.length > 0) this.#report();
    const { changes, elementCount, textCount } = this;
    this.changes = undefined;
    return changes && Object.assign(changes, { elementCount, textCount });
  }

  #report() {
    // Reporting may adopt more nodes, which join the list.
    for (const link of this.watched) {
      const isThorough = link.attention === THOROUGH;
      link.report(isThorough);
      if (!this.plain) continue;
      // The compiler reads an element's neighbours without asking, and plain ones have no traps to tell of a change.
      if (link instanceof ElementLink) this.glanceAtPlain(given(link.data, 'parent'));
      if (isThorough) link.forEachBelow((node) => this.glanceAtPlain(node));
    }
    while (this.watched.length > 0) /** @type {Link} */ (this.watched.pop()).attention = IGNORED;
  }

  /** @type {(link: Link, attention: number) => void} */
  #watch(link, attention) {
    if (link.attention >= attention) return;
    if (link.attention === IGNORED) this.watched.push(link);
    link.attention = attention;
  }

  /** @param {Link} link */
  inspect(link) {
    if (link.isLent) this.#watch(link, THOROUGH);
  }

  inspectAll() {
    for (const link of this.links) if (link) this.inspect(link);
  }

  /** @param {Link} link */
  glanceAt(link) {
    this.#watch(link, GLANCE);
  }

  /** @param {unknown} node */
  glanceAtPlain(node) {
    const link = this.plain?.get(node);
    if (link) this.glanceAt(link);
  }

  patch() {
    return (
      this.changes ??
      (this.changes = { elements: [], splices: [], replaced: [], texts: [], elementCount: 0, textCount: 0 })
    );
  }

  /** @type {(number: number, low: number, high: number) => Reader} */
  read(number, low, high) {
    return new Reader(native.readNode(this.level, number, low, high));
  }

  /**
   * @param {number} number
   * @returns {any} The link of a text if the number is odd, or else of an element.
   */
  link(number) {
    const known = this.#known(number);
    if (known) return known;
    if (number & 1) return this.addPlain(new TextLink(this, number, readText(this.read(number, 0, 0), this)));
    return this.#add(createProxy(this, number));
  }

  /** @param {number} number */
  node(number) {
    return this.link(number).node;
  }

  /** @param {number} number */
  #known(number) {
    return number < this.links.length ? this.links[number] : undefined;
  }

  /** @param {Link} link */
  #add(link) {
    // A hole would be read from `Object.prototype`.
    while (this.links.length <= link.number) this.links.push(undefined);
    return (this.links[link.number] = link);
  }

  /** @param {Link} link */
  addPlain(link) {
    if (!this.plain) this.plain = new Map();
    this.plain.set(link.node, link);
    return this.#add(link);
  }

  /**
   * The number of a node that a hook put somewhere. A new one joins the tree.
   * @param {any} node
   * @returns {number}
   */
  numberOf(node) {
    const known = this.plain?.get(node) ?? node[LINK];
    if (known?.mirror === this && known.node === node) return known.number;
    if (!isNode(node)) {
      throw new UnsupportedChange('gave an object that is not an AST node, as it has no "tag"');
    }
    const link = isText(node)
      ? new TextLink(this, this.textCount++ * 2 + 1, node)
      : new ElementLink(this, this.elementCount++ * 2, node, given(node, 'type'));
    this.inspect(this.addPlain(link.adopt()));
    return link.number;
  }

  /** @param {unknown} node */
  elementIndex(node) {
    const number = isObject(node) ? this.numberOf(node) : 1;
    if (number & 1) throw new UnsupportedChange(`gave ${isObject(node) ? 'a text' : describe(node)} for an element`);
    return number >> 1;
  }

  /**
   * What is on loan is in step by now. A proxy takes in the rest when it is next used.
   * @param {() => Reader} fetchTree
   */
  finish(fetchTree) {
    this.fetchTree = fetchTree;
  }

  finalTree() {
    const { fetchTree } = this;
    if (fetchTree) {
      this.fetchTree = undefined;
      this.tree = new Tree(fetchTree(), (number) => this.#known(number));
    }
    return /** @type {Tree} */ (this.tree);
  }

  /** @param {number} number A node of the finished tree. */
  finalNode(number) {
    return this.#known(number)?.node ?? this.finalTree().node(number);
  }
}

module.exports = { Mirror };
