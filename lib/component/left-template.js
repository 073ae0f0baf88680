'use strict';

// A template that the native call could not take: it is in another file or language, or it has hooks, another
// compiler or `strict`.

const { given } = require('../base/objects');
const { compileHtml } = require('../sfc/compile-template');
const { Component, RenderError, renderHtml } = require('./component');
const { toProblem } = require('./problem');
const { findProblems, locateRenderError } = require('./problems');

/** @typedef {import('../../types/compile-component').CompiledComponent} CompiledComponent */
/** @typedef {import('../../types/compile-template').SFCTemplateCompileResults} TemplateResult */
/** @typedef {import('../../types/component').SFCBlock} Block */
/** @typedef {import('./compile-component').Request} Request */
/** @typedef {import('./leftovers').Piece} Piece */

/** @type {(owner: Component, result: CompiledComponent, bindings: object | undefined, request: Request) => Piece} */
function compileLeftTemplate(owner, { template, styles }, bindings, { id, settings }) {
  const block = /** @type {Block} */ (template);
  const src = given(block, 'src');
  const file = src ? load(src, owner, settings) : owner;
  const dependencies = file && file !== owner ? [file.file] : [];
  /** @type {(where: Component, error: import('./problem').Diagnostic) => Piece} */
  const failure = (where, error) => ({
    code: '',
    map: undefined,
    file: where,
    problems: [toProblem('error', error, where.text)],
    dependencies,
  });
  if (!file) {
    const start = owner.text.lastIndexOf('<', block.start - 1);
    return failure(owner, { msg: `The template "${src}" was not found.`, start, end: block.start });
  }

  const lang = given(block, 'lang') || 'html';
  let source = file === owner ? block.content : file.text;
  try {
    source = renderHtml(source, lang, file.file, given(settings.template, 'preprocessOptions'), dependencies);
  } catch (error) {
    return failure(file, locateRenderError(file, new RenderError(lang, error)));
  }

  const options = {
    ...settings.templateOptions(),
    source,
    filename: file.file,
    bindings,
    isFunctional: Boolean(given(settings.template, 'isFunctional') || given(block.attrs, 'functional')),
  };
  const scope = styles.some((style) => given(style, 'scoped')) && { scopeId: `data-v-${id}` };
  /** @type {TemplateResult | undefined} */
  let compiled;
  const problems = findProblems(file, { strict: settings.strict }, (added) => {
    const compilerOptions = { ...added, ...settings.compilerOptions, ...scope };
    return (compiled = compileHtml(source, { ...options, compilerOptions }, settings.moduleFlags));
  });
  const inHtml = compiled && given(compiled, 'map');
  const map = inHtml && file.place(source).mapToFile(inHtml, file.file);
  return { code: compiled?.code ?? '', map, file, problems, dependencies };
}

/** @type {(src: string, owner: Component, settings: Request['settings']) => Component | undefined} */
function load(src, owner, { template, vueVersion }) {
  const read = given(template, 'load');
  if (!read) return owner.neighbour(src);
  const { filename: file, source } = read(src);
  return new Component({ file, text: source.replace(/^\uFEFF/, ''), isComponent: false }, vueVersion);
}

module.exports = { compileLeftTemplate };
