'use strict';

const fs = require('fs');
const path = require('path');
const { Positions } = require('../base/positions');
const { diagnoseBlocks } = require('../compiler/parse-component');
const { resolveFrom } = require('../project/packages');
const { vueVersionOf } = require('../project/vue');
const { preprocess } = require('../sfc/preprocess');
const { Placement } = require('./placement');

/** @typedef {import('../../types/component').SFCDescriptor} Descriptor */
/** @typedef {Pick<import('../../types/component').SFCBlock, 'content' | 'start' | 'end' | 'lang' | 'src'>} Template */
/** @typedef {{ msg?: string, message?: string, filename?: string, line?: number, cause?: { code?: string } }} EngineError */
/**
 * @typedef {object} Source
 * @property {string} file
 * @property {string} text
 * @property {boolean} [isComponent]
 * @property {Descriptor} [descriptor] If a tool has split the component already.
 * @property {string} [lang] Of a template in a file of its own.
 */

/** The engine of a template language ran, and rejected the template. */
class RenderError extends Error {
  /**
   * @param {string} lang
   * @param {unknown} thrown
   */
  constructor(lang, thrown) {
    /** @type {EngineError} */
    const cause = Object(thrown);
    super(`${lang}: ${cause.msg ?? cause.message ?? thrown}`);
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
   * @param {Source} source
   * @param {string} [vueVersion]
   */
  constructor({ file, text, isComponent = true, descriptor, lang }, vueVersion = vueVersionOf(path.resolve(file))) {
    this.file = file;
    this.text = text;
    this.vueVersion = vueVersion;
    this.descriptor = isComponent
      ? descriptor ?? /** @type {Descriptor} */ (diagnoseBlocks(text, vueVersion))
      : undefined;
    /** @type {Template | null} */
    this.template = this.descriptor ? this.descriptor.template : { content: text, start: 0, end: text.length, lang };
  }

  get positions() {
    return (this.#positions = this.#positions ?? new Positions(this.text));
  }

  /** The owner of a separate template may be out of sight. Erasing types leaves JavaScript as it is. */
  get mayHaveTypes() {
    const { descriptor } = this;
    return (
      !descriptor ||
      [descriptor.script, descriptor.scriptSetup].some((it) => /^(tsx?|typescript)$/.test(it?.lang ?? ''))
    );
  }

  /** What a build would compile. Nothing if there is no template in this file. */
  html() {
    if (!this.template || this.template.src) return undefined;
    const lang = this.template.lang || 'html';
    try {
      // Jade needs the doctype as Pug does, and a check has no options to take it from.
      return (this.#html = this.#html ?? renderHtml(this.template.content, lang, this.file, { doctype: 'html' }));
    } catch (error) {
      const failure = new RenderError(lang, error);
      throw failure.cause.cause?.code === 'MODULE_NOT_FOUND' ? error : failure;
    }
  }

  /**
   * The file that a block's `src` names, beside this one or in a package. A bundler's aliases are out of sight.
   * @param {string} src
   * @param {string} [lang]
   * @returns {Component | undefined}
   */
  neighbour(src, lang) {
    const folder = path.dirname(path.resolve(this.file));
    const beside = path.resolve(folder, src);
    const file = fs.statSync(beside, { throwIfNoEntry: false })?.isFile() ? beside : resolveFrom(src, [folder]);
    if (!file) return undefined;
    const text = fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
    return new Component({ file, text, isComponent: false, lang }, this.vueVersion);
  }

  /** @param {string} html What was compiled for the template. */
  place(html) {
    const { start = 0, end = this.text.length } = this.template ?? {};
    if (this.#placement?.html.text !== html) this.#placement = new Placement(this.positions, start, end, html);
    return this.#placement;
  }
}

/** @type {(source: string, lang: string, file: string, options?: object, dependencies?: string[]) => string} */
function renderHtml(source, lang, file, options, dependencies) {
  if (lang === 'html') return source;
  // Without the doctype, Pug turns `v-else` into `v-else="v-else"`. Bundlers set it too.
  const preprocessOptions = { ...(lang === 'pug' && { doctype: 'html' }), ...options };
  const html = preprocess(source, lang, { filename: path.resolve(file), preprocessOptions }, dependencies);
  if (html !== undefined) return html;
  const message = `No engine is known for the template language "${lang}".`;
  throw Object.assign(new Error(message), { cause: { code: 'MODULE_NOT_FOUND' } });
}

module.exports = { Component, RenderError, renderHtml };
