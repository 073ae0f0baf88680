'use strict';

// What the speed benchmark times. `run` takes a compiler, one source, and whether the compiler is ours.
// A path with a `label` is in the README's chart.

const { createRequire } = require('module');
const { newFilename } = require('./whole-component');

const fromVueLoader = createRequire(require.resolve('vue-loader'));
const loaderModule = (name) =>
  fromVueLoader(`@vue/component-compiler-utils/dist/templateCompilerModules/${name}`).default;
const [assetUrls, srcset] = [loaderModule('assetUrl'), loaderModule('srcset')];

/** compiler-sfc does not export its modules, but hands them to the compiler that it is given. */
let sfcModules;
require('@vue/compiler-sfc').compileTemplate({
  source: '',
  filename: 'a.vue',
  transformAssetUrls: true,
  compiler: { compile: (_, { modules }) => ((sfcModules = modules), { errors: ['stop'] }) },
});

function countNodes(node) {
  if (node?.type !== 1) return 1;
  let count = 1;
  for (const child of node.children) count += countNodes(child);
  for (const { block } of node.ifConditions ?? []) if (block !== node) count += countNodes(block);
  for (const name in node.scopedSlots) count += countNodes(node.scopedSlots[name]);
  return count;
}

function parseAndCompileScript({ parse, compileScript }, source) {
  const descriptor = parse({ source, filename: newFilename() });
  return (descriptor.script || descriptor.scriptSetup) && compileScript(descriptor, { id: 'data-v-1' }).bindings;
}

const PATHS = [
  { name: 'compile, production', label: 'compile', run: ({ compile }, source) => compile(source).render.length },
  {
    name: 'compile, development, with source ranges',
    mode: 'development',
    run: ({ compile }, source) => compile(source, { outputSourceRange: true }).render.length,
  },
  { name: 'compile, whole AST read', run: ({ compile }, source) => countNodes(compile(source).ast) },
  {
    name: "compile with vue-loader's two modules",
    run: ({ compile }, source) => compile(source, { modules: [assetUrls(), srcset()] }).render.length,
  },
  {
    name: "compile with compiler-sfc 2.7's two asset modules",
    run: ({ compile }, source) => compile(source, { modules: sfcModules }).render.length,
  },
  { name: 'ssrCompile', label: 'ssrCompile', run: ({ ssrCompile }, source) => ssrCompile(source).render.length },
  {
    name: 'parseComponent',
    input: 'components',
    run: ({ parseComponent }, source) => parseComponent(source).styles.length,
  },
  {
    name: 'parse with source maps, then compileScript',
    label: 'parse and compileScript',
    input: 'components',
    run: parseAndCompileScript,
  },
  { name: 'parse and compileScript, with <script setup>', input: 'setupComponents', run: parseAndCompileScript },
  {
    name: 'compileTemplate, production',
    label: 'compileTemplate',
    run: ({ compileTemplate }, source) =>
      compileTemplate({ source, filename: 'a.vue', transformAssetUrls: true }).code.length,
  },
  {
    name: 'compileTemplate with a source map, which upstream does not make',
    run: ({ compileTemplate }, source) =>
      compileTemplate({ source, filename: 'a.vue', transformAssetUrls: true, sourceMap: true }).map?.mappings.length,
  },
  {
    name: 'compileTemplate, development, laid out and with a map, against upstream with prettify: false',
    mode: 'development',
    run({ compileTemplate }, source, isOurs) {
      const options = { source, filename: 'a.vue', transformAssetUrls: true, sourceMap: true, prettify: isOurs };
      return compileTemplate(options).map?.mappings.length;
    },
  },
  {
    name: 'compileStyle, scoped',
    label: 'compileStyle',
    input: 'styles',
    run: ({ compileStyle }, source) => compileStyle({ source, filename: 'a.vue', id: 'data-v-1a2b3c4d' }).code.length,
  },
  {
    name: 'compileStyle, scoped, through a source map',
    input: 'styles',
    run({ compileStyle }, source) {
      // As for a <style> block, each line leads to the start of its own.
      const mappings = `AAAA${source.replace(/[^\n]+/g, '').replace(/\n/g, ';AACA')}`;
      const map = { version: 3, sources: ['a.vue'], sourcesContent: [source], names: [], mappings };
      return compileStyle({ source, filename: 'a.vue', id: 'data-v-1a2b3c4d', map }).map.mappings.length;
    },
  },
];

module.exports = { PATHS };
