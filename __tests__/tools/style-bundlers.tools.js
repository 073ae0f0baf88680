'use strict';

// rollup-plugin-vue 5 and esbuild-vue pass postcss plugins to @vue/component-compiler-utils.

const fs = require('fs');
const { Folder, ROOT } = require('../cli/support/folder');
const { toolchain } = require('./support/toolchains');

const APP = `<template><p :class="$style.red">{{ a }}</p></template>
<script>export default {}</script>
<style scoped>
/* A comment. */
.a >>> .b, .c:hover::before { color: #ff0000; animation: spin 1s }
@media (min-width: 10px) { .d { margin: 0px 0px } }
@keyframes spin { from { top: 0 } to { top: 1px } }
</style>
<style module>
.base { top: 0 }
.red { composes: base; color: red }
:global(.g) .red { left: 0 }
</style>
<style lang="scss" scoped module="more">.e { &-f { top: 1px + 1px } }</style>`;

/** Stands in for the alias, in worker threads too. */
const ALIAS = `const Module = require('module');
  const resolve = Module._resolveFilename;
  Module._resolveFilename = (request, ...rest) =>
    resolve(/^(@vue\\/component-compiler-utils|vue-template-compiler)$/.test(request) ? ${JSON.stringify(
      ROOT,
    )} : request, ...rest);`;

const BUILD = `const rename = (root) => root.walkDecls('left', (it) => void (it.prop = 'right'));
  async function build(production) {
    const input = require('path').resolve('App.vue');
    const css = [];
    const collect = { transform: (code, id) => (/\\.s?css$/.test(id) ? (css.push(code), '') : null) };
    const vue = require('rollup-plugin-vue')({ css: false, template: { isProduction: production }, style: { postcssPlugins: [rename] } });
    await require('rollup').rollup({ input, plugins: [vue, collect], external: (id) => /vue-runtime-helpers/.test(id) });
    const plugins = [require('esbuild-vue')({ production, extractCss: true, workers: false })];
    const { outputFiles } = await require('esbuild').build({ entryPoints: [input], bundle: true, write: false, outdir: 'dist', plugins });
    return [css.sort().join('').replace(/\\/\\*# sourceMappingURL.*/g, ''), outputFiles.find((it) => it.path.endsWith('.css')).text];
  }
  build(false).then(async (development) => {
    const sheets = [...development, ...(await build(true))];
    console.log(JSON.stringify({ sheets, usesReal: Object.keys(require.cache).some((it) => it.includes('component-compiler-utils/')) }));
  });`;

test('both build the same CSS with the alias as without it, in development and in production', () => {
  const project = new Folder({ 'App.vue': APP, 'alias.js': ALIAS, 'build.js': BUILD });
  fs.symlinkSync(`${toolchain('style-bundlers')}/node_modules`, project.path('node_modules'), 'junction');
  const [theirs, ours] = [[], ['--require', './alias.js']].map((flags) =>
    JSON.parse(project.succeed(process.execPath, [...flags, 'build.js'])),
  );
  expect([theirs.usesReal, ours.usesReal]).toEqual([true, false]);
  expect(theirs.sheets).toEqual(Array(4).fill(expect.stringMatching(/\.d\[data-v-\w+\]/)));
  expect(theirs.sheets).toEqual(Array(4).fill(expect.stringMatching(/\.[\w-]*red-[\w-]{4}/)));
  expect(theirs.sheets[0]).toContain('right: 0');
  expect(ours.sheets).toEqual(theirs.sheets);
});
