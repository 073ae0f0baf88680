'use strict';

// The build and test tools that doctor knows, and how each one is switched.

const { declarations } = require('./project');
const { isBefore } = require('./versions');

/**
 * @typedef {object} Recipe
 * @property {string} name The tool's package.
 * @property {[from: string, to: string]} [versions] Both ends are included, and `to` is a major version.
 * @property {string} advice
 * @property {string} [page]
 * @property {string[]} [covers] Packages that need no recipe of their own beside this one.
 */

/** @typedef {{ name: string, version?: string, isSupported: boolean, advice: string, page?: string }} Tool */

const PLUGIN = "new (require('vtc-native/webpack'))()";
const RSBUILD =
  "Import VtcNativePlugin from 'vtc-native/webpack', and add new VtcNativePlugin() to tools.rspack.plugins.";
const VITE = "Import { vue } from 'vtc-native/vite', put vue() in plugins, and remove any other Vue plugin.";
const TRANSFORM = String.raw`Set transform: { '^.+\\.vue$': 'vtc-native/jest' }`;
const ALIASES = 'It has no adapter, and calls vtc-native through the two aliases.';
const WEBPACK = ['webpack', 'vue-loader'];

/** @type {Recipe[]} */
const RECIPES = [
  {
    name: 'nuxt',
    versions: ['2.14', '2'],
    advice: `Add ${PLUGIN} to build.plugins in nuxt.config.js.`,
    page: 'migration.md#nuxt-2',
    covers: WEBPACK,
  },
  {
    name: '@vue/cli-service',
    versions: ['4', '5'],
    advice: `Add ${PLUGIN} to configureWebpack.plugins in vue.config.js.`,
    page: 'migration.md#vue-cli',
    covers: WEBPACK,
  },
  {
    name: 'laravel-mix',
    versions: ['6', '6'],
    advice: `Call mix.webpackConfig({ plugins: [${PLUGIN}] }) in webpack.mix.js.`,
    page: 'migration.md#laravel-mix',
    covers: WEBPACK,
  },
  {
    name: '@rsbuild/core',
    versions: ['1', '2'],
    advice: RSBUILD,
    page: 'migration.md#rsbuild-and-rspack',
    covers: ['@rspack/core'],
  },
  {
    name: '@rstest/core',
    versions: ['0', 'Infinity'],
    advice: `${RSBUILD} Give pluginVue2 { vueLoaderOptions: { optimizeSSR: false } }.`,
    page: 'migration.md#rstest',
  },
  { name: '@rspack/core', versions: ['1', '2'], advice: `Add ${PLUGIN} to plugins.`, page: 'migration.md#webpack' },
  { name: 'webpack', versions: ['4', '5'], advice: `Add ${PLUGIN} to plugins.`, page: 'migration.md#webpack' },
  {
    name: 'vue-loader',
    versions: ['15.7', '15'],
    advice: "Keep it. The plugin 'vtc-native/webpack' makes it call vtc-native.",
    page: 'migration.md#webpack',
  },
  {
    name: '@nextcloud/vite-config',
    versions: ['1', '1'],
    advice: "It brings Vue's plugin. Put vue() of 'vtc-native/vite' in that plugin's place.",
    page: 'vite.md#with-a-preset-that-brings-vues-plugin',
    covers: ['vite'],
  },
  { name: 'vite', versions: ['4', '8'], advice: VITE, page: 'vite.md' },
  { name: 'vitest', versions: ['0.26', 'Infinity'], advice: VITE, page: 'vite.md' },
  {
    name: '@vue/cli-plugin-unit-jest',
    versions: ['4', '5'],
    advice: `${TRANSFORM} beside the preset, with exactly this pattern.`,
    page: 'jest.md',
    covers: ['jest'],
  },
  { name: 'jest', versions: ['24', '30'], advice: `${TRANSFORM}. It needs no vue-jest.`, page: 'jest.md' },
  { name: 'rollup-plugin-vue', versions: ['5', '5'], advice: ALIASES, page: 'audit.md' },
  { name: 'esbuild-vue', versions: ['1', '1'], advice: ALIASES, page: 'audit.md' },
  ...['parcel', 'parcel-bundler', 'vueify'].map((name) => ({ name, advice: 'vtc-native has no adapter for it.' })),
  ...['@quasar/app', '@storybook/vue', 'gridsome', 'vuepress'].map((name) => ({
    name,
    advice: "It has not been tested. It runs vue-loader, so try preloading 'vtc-native/register'.",
    page: 'migration.md#preloading',
  })),
];

/** @type {(from: string, to: string) => string} */
function describeRange(from, to) {
  if (to === 'Infinity') return `${from} or later`;
  return from === to ? from : `${from} to ${parseInt(from, 10) === Number(to) ? `${to}.x` : to}`;
}

/** @type {(recipe: Recipe, version: string | undefined, vue: string | undefined) => Tool} */
function judge({ name, versions, advice, page }, version, vue) {
  if (vue && !isBefore(vue, '3')) return { name, version, isSupported: false, advice: 'vtc-native is only for Vue 2.' };
  if (!versions) return { name, version, isSupported: false, advice, page };
  const [from, to] = versions;
  if (!isBefore(version, from) && !(parseInt(version ?? '', 10) > Number(to))) {
    return { name, version, isSupported: true, advice, page };
  }
  return { name, version, isSupported: false, advice: `vtc-native needs ${name} ${describeRange(from, to)}.` };
}

/** @type {(manifest: import('./data').Data, versionOf: (name: string) => string | undefined, vue?: string) => Tool[]} */
function findTools(manifest, versionOf, vue) {
  const declared = new Set(declarations(manifest).map(({ name }) => name));
  const found = RECIPES.filter(({ name }) => declared.has(name));
  return found
    .filter(({ name }) => !found.some(({ covers }) => covers?.includes(name)))
    .map((recipe) => judge(recipe, versionOf(recipe.name), vue));
}

module.exports = { findTools };
