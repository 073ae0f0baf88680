'use strict';

// A block that Vite has to process is a module of its own, such as `App.vue?vue&type=style&index=0&lang.css`. Other
// plugins match these requests, so they are spelled as in @vitejs/plugin-vue2.

const path = require('path');

/** @typedef {import('../../../types/component').SFCCustomBlock} Block */
/** @typedef {import('./types').Component} Component */
/** @typedef {import('./types').VueRequest} VueRequest */

const BLOCK_REQUEST = /\?(?:.*&)?vue(?:[&=]|$)/;

/** The attributes that a request states in its own way, or not at all. */
const RESERVED = new Set(['id', 'index', 'lang', 'module', 'scoped', 'src', 'type']);

/** @type {(id: string) => VueRequest} */
function parseVueRequest(id) {
  const mark = id.indexOf('?');
  if (mark < 0) return { filename: id, query: {} };
  /** @type {Record<string, string | number | boolean>} */
  const query = {};
  new URLSearchParams(id.slice(mark + 1)).forEach((value, name) => {
    query[name] = name === 'vue' || name === 'raw' || name === 'scoped' || (name === 'index' ? Number(value) : value);
  });
  return { filename: id.slice(0, mark), query };
}

/** @type {(request: VueRequest) => boolean} Whether it asks for a file's module, and not a block, its text or its URL. */
const isWholeFile = ({ query }) => !query.vue && !query.raw && query.url === undefined;

/**
 * The value of `src` in the request for a block's file. It is the component's id if the result depends on who asks.
 * @type {(component: Component, block: Block) => string}
 */
function srcKey({ compiled }, block) {
  const isOwn = isScoped(compiled, block) || (block.type === 'template' && compiled.script?.attrs.setup);
  return isOwn ? compiled.id : 'true';
}

/** @type {(compiled: Component['compiled'], block: Block) => boolean} */
const isScoped = ({ styles }, block) =>
  styles.some((style) => style.scoped && (style === block || block.type === 'template'));

/** @type {(block: Block) => string} */
function extensionOf({ type, attrs, src }) {
  if (type === 'template') return 'js';
  const usual = type === 'style' ? 'css' : type === 'script' ? path.extname(src ?? '').slice(1) || 'js' : type;
  return `${type === 'style' && attrs.module ? 'module.' : ''}${attrs.lang ?? usual}`;
}

/** @type {(component: Component, block: Block, index?: number) => string} */
function requestFor(component, block, index) {
  let query = `?vue&type=${block.type}`;
  if (index !== undefined) query += `&index=${index}`;
  if (block.src) query += `&src=${srcKey(component, block)}`;
  if (isScoped(component.compiled, block)) query += `&scoped=${component.compiled.id}`;
  for (const [name, value] of Object.entries(block.attrs)) {
    if (!RESERVED.has(name)) query += `&${encodeURIComponent(name)}${value && `=${encodeURIComponent(value)}`}`;
  }
  return `${block.src || component.filename}${query}&lang.${extensionOf(block)}`;
}

/** @type {(component: Component, query: VueRequest['query']) => (Block & { code?: string }) | null | undefined} */
function blockFor({ compiled }, { type, index = -1 }) {
  if (type === 'script' || type === 'template') return compiled[type];
  return (type === 'style' ? compiled.styles : compiled.customBlocks)[index];
}

module.exports = { BLOCK_REQUEST, blockFor, isWholeFile, parseVueRequest, requestFor, srcKey };
