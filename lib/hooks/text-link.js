'use strict';

const { readText } = require('../wire/ast');
const { given, hasOwn, isObject } = require('../base/objects');
const { encodeText } = require('./encode');
const { UNKNOWN, fingerprint, matches } = require('./fingerprint');
const { changeOfType } = require('./unsupported');

/** @typedef {import('./bag').Bag} Bag */

/** @param {Bag} node */
const isText = (node) => given(node, 'type') === 2 || given(node, 'type') === 3;

/** @param {any} node */
const isNode = (node) => isObject(node) && (isText(node) || typeof given(node, 'tag') === 'string');

/** The link of a text or a comment. Those are small, so they are plain objects that cross whole. */
class TextLink {
  /**
   * @param {import('./mirror').Mirror} mirror
   * @param {number} number
   * @param {Bag} node
   */
  constructor(mirror, number, node) {
    this.mirror = mirror;
    this.number = number;
    this.node = node;
    this.type = given(node, 'type');
    this.print = fingerprint(node, 1);
    this.isLent = true;
    this.attention = 0;
  }

  adopt() {
    this.print = UNKNOWN;
    return this;
  }

  refresh() {
    this.absorb(readText(this.mirror.read(this.number, 0, 0), this.mirror));
  }

  /** @param {Bag} fresh The compiler adds only a parent and its verdicts to a text. */
  absorb(fresh) {
    const { node } = this;
    const wasInStep = matches(node, 1, this.print);
    for (const key of ['parent', 'static', 'ssrOptimizability']) {
      if (hasOwn(fresh, key) && fresh[key] !== given(node, key)) Reflect.set(node, key, fresh[key]);
    }
    if (wasInStep) this.print = fingerprint(node, 1);
  }

  report() {
    const { node } = this;
    if (matches(node, 1, this.print)) return;
    if (!isText(node)) throw changeOfType('a text', this.type, given(node, 'type'));
    this.print = fingerprint(node, 1);
    this.mirror.patch().texts.push(encodeText(node, this.number >> 1));
  }

  forEachBelow() {}
}

module.exports = { TextLink, isNode, isText };
