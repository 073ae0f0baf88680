'use strict';

// The modules of single blocks. They are loaded as they were written, so that other plugins can work on them first.

const { Positions } = require('../../base/positions');
const { compilerSfcOf } = require('../../project/vue');
const { compileStyle } = require('../../sfc/compile-style');
const { NO_MAP } = require('./main-module');
const { failAt } = require('./problems');
const { blockFor } = require('./requests');

/** @typedef {import('./project').Project} Project */
/** @typedef {import('./types').Component} Component */
/** @typedef {import('./types').Context} Context */
/** @typedef {import('./types').Transformed} Transformed */
/** @typedef {import('./types').VueRequest} VueRequest */

const EXPORT_RENDER = '\nexport { _sfc_render as render, _sfc_staticRenderFns as staticRenderFns }\n';

/** @type {(project: Project, component: Component, request: VueRequest) => Transformed | undefined} */
function loadBlock(project, component, { query }) {
  const block = blockFor(component, query);
  if (!block) return undefined;
  if (block.type !== 'template') return { code: block.code ?? block.content, map: block.map };
  return { code: block.content, map: project.hasMaps ? mapToStart(component, block.start) : undefined };
}

/** @type {(component: Component, start: number) => Transformed['map']} A template language tells no places. */
function mapToStart({ filename, source }, start) {
  const positions = new Positions(source);
  const { line, column } = positions.at(positions.nextWord(start));
  const mappings = require('@jridgewell/sourcemap-codec').encode([[[0, 0, line - 1, column - 1]]]);
  return { version: 3, sources: [filename], sourcesContent: [source], names: [], mappings };
}

/** @type {(project: Project, component: Component, request: VueRequest, text: string, ssr: boolean) => Component['compiled']} */
function compileTemplate(project, component, { filename, query }, text, ssr) {
  if (query.src) return project.compileTemplate(component, ssr, () => ({ filename, source: text }));
  const { source, compiled } = component;
  const block = compiled.template;
  if (!block || text === block.content) return project.compileTemplate(component, ssr);
  const edited = source.slice(0, block.start) + text + source.slice(block.end);
  return project.compileTemplate({ ...component, source: edited }, ssr);
}

/**
 * A hook's map leads into the text that it was given. For a block of the component, that of `loadBlock` leads on.
 * @type {(compiled: Component['compiled'], request: VueRequest, text: string) => Transformed}
 */
function templateModule({ code, map }, { filename, query }, text) {
  if (!map) return { code: code + EXPORT_RENDER, map: NO_MAP };
  const { decode, encode } = require('@jridgewell/sourcemap-codec');
  const lines = decode(map.mappings);
  for (const segment of lines.flat()) segment.fill(0, 1, query.src ? 2 : 4);
  return {
    code: code + EXPORT_RENDER,
    map: { ...map, sources: [filename], sourcesContent: [text], mappings: encode(lines) },
  };
}

/**
 * Scopes the CSS that Vite has made of a style.
 * @type {(context: Context, project: Project, component: Component, request: VueRequest, css: string) => Transformed}
 */
function styleModule(context, project, component, request, css) {
  const { config } = project;
  const hasMap = project.hasMaps && config.css?.devSourcemap;
  const { code, map, errors } = compileStyle(
    {
      source: css,
      filename: request.filename,
      id: `data-v-${component.compiled.id}`,
      scoped: Boolean(request.query.scoped),
      trim: project.options.style?.trim,
      isProd: config.isProduction,
      vueVersion: project.vueVersionOf(component.filename),
      postcssOptions: hasMap ? { map: { from: request.filename, inline: false, annotation: false } } : undefined,
    },
    { loadCompilerSfc: (filename) => compilerSfcOf(filename, config.root) },
  );
  // Vue declares them as strings, and gives postcss's errors.
  const [error] = /** @type {(string | StyleError)[]} */ (errors);
  if (typeof error === 'object') failInStyle(context, component, request, css, error);
  else if (error) context.error(error);
  return { code, map: hasMap && map ? { ...map, sources: [request.filename] } : NO_MAP };
}

/** @typedef {{ reason: string, line: number, column: number }} StyleError */

/** @type {(context: Context, component: Component, request: VueRequest, css: string, error: unknown) => never} */
function failInStyle(context, component, { filename, query }, css, error) {
  const { reason, line, column } = /** @type {StyleError} Vue declares it as a string. */ (error);
  const block = query.src ? undefined : blockFor(component, query);
  const offsetIn = (/** @type {string} */ text) => new Positions(text).lineStarts[line - 1] + column - 1;
  if (!block) return failAt(context, reason, { filename, source: css }, offsetIn(css));
  if (css !== block.content) return failAt(context, reason, component, block.start);
  // The block's content has lost its indentation.
  const written = component.source.slice(block.start, block.end);
  const [before, after] = [written, css].map((text) => text.split(/\r\n?|\n/)[line - 1].length);
  return failAt(context, reason, component, block.start + offsetIn(written) + before - after);
}

module.exports = { compileTemplate, loadBlock, styleModule, templateModule };
