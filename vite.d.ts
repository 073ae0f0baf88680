import { AdapterOptions } from './types/adapters';
import { VuePlugin, VuePluginOptions, VueRequest } from './types/vite-plugin';

export * from './types/vite-plugin';

/** The Vite plugin for Vue 2.6 and 2.7. It takes the place of @vitejs/plugin-vue2. */
export function vue(options?: VuePluginOptions): VuePlugin;

/** Splits the id of a module into its file and its query, for a plugin that handles a custom block. */
export function parseVueRequest(id: string): VueRequest;

// The module itself is a value for the `compiler` option of @vitejs/plugin-vue2.

// @ts-ignore Vue 2.6 has no such module, and no use for this value.
import compiler = require('vue/compiler-sfc');
// @ts-ignore The same.
export * from 'vue/compiler-sfc';

/** The same compiler, with options. */
export function withOptions(options?: AdapterOptions): typeof compiler;
