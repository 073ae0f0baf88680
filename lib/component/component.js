'use strict';

const path = require('path');
const { Positions } = require('../base/positions');
const { parseComponent } = require('../compiler/parse-component');
const { vueVersionOf } = require('../project/vue');
const { preprocess } = require('../sfc/preprocess');
const { Placement } = require('./placement');

/** @typedef {import('../base/objects').Bag} Bag */

/** The engine of a template language ran, and rejected the template. */
class RenderError extends Error {
  /**
   * @param {string} lang
   * @param {any} cause
   */
  constructor(lang, cause) {
    super(`${lang}: ${cause?.msg ?? cause?.message ?? cause}`);
    this.cause = cause;
  }
}

/** A `.vue` file, or else a template in a file of its own. It is split and indexed once, and only if needed. */
class Component {
  /** @type {Positions | undefined} */
  #positions;
  /** @type {Placement | undefined} */
  #placement;
  /** @type {string | undefined} */
  #html;

  /**
   * @param {{ file: string, text: string, isComponent?: boolean, descriptor?: Bag }} source With its `descriptor` if a
   * tool has split it already.
   * @param {string} [vueVersion]
   */
  constructor({ file, text, isComponent = true, descriptor }, vueVersion = vueVersionOf(path.resolve(file))) {
    this.file = file;
    this.text = text;
    this.vueVersion = vueVersion;
    /** @type {Bag | undefined} */
    this.descriptor = isComponent
      ? descriptor ?? parseComponent(text, { strict: true, outputSourceRange: true, vueVersion })
      : undefined;
    /** @type {Bag | null} */
    this.template = this.descriptor ? this.descriptor.template : { content: text, start: 0, end: text.length };
  }

  get positions() {
    return (this.#positions = this.#positions ?? new Positions(this.text));
  }

  /** The owner of a separate template may be out of sight. Erasing types leaves JavaScript as it is. */
  get mayHaveTypes() {
    const { descriptor } = this;
    return (
      !descriptor || [descriptor.script, descriptor.scriptSetup].some((it) => /^(tsx?|typescript)$/.test(it?.lang))
    );
  }

  /** What a build would compile. Nothing if there is no template in this file. */
  html() {
    if (!this.template || this.template.src) return undefined;
    return (this.#html = this.#html ?? render(this.template, this.file));
  }

  /** @param {string} html What was compiled for the template. */
  place(html) {
    const { start = 0, end = this.text.length } = this.template ?? {};
    if (this.#placement?.html.text !== html) this.#placement = new Placement(this.positions, start, end, html);
    return this.#placement;
  }
}

/** @type {(block: Bag, file: string) => string} */
function render({ content, lang }, file) {
  if (!lang || lang === 'html') return content;
  let html;
  try {
    // Without the doctype, pug turns `v-else` into `v-else="v-else"`. Bundlers set it too.
    html = preprocess(content, lang, { filename: path.resolve(file), preprocessOptions: { doctype: 'html' } });
  } catch (/** @type {any} */ error) {
    throw error?.cause?.code === 'MODULE_NOT_FOUND' ? error : new RenderError(lang, error);
  }
  if (html === undefined) throw new Error(`No engine is known for the template language "${lang}".`);
  return html;
}

module.exports = { Component, RenderError };
