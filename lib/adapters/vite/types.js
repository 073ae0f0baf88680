'use strict';

// The types that the plugin's files share.

/** @import * as Vite from 'vite' with { 'resolution-mode': 'import' } */

/** @typedef {typeof Vite} ViteModule */
/** @typedef {Vite.Plugin & { configureVitest(vitest: Vitest): void }} Plugin */
/** @typedef {Vite.ResolvedConfig} Config */
/** @typedef {Vite.ViteDevServer} Server */
/** @typedef {Vite.HmrContext} HotContext */
/** @typedef {Vite.ModuleNode} ModuleNode */
/** @typedef {Vite.Rollup.PluginContext} Context */
/** @typedef {{ code: string } & Partial<Vite.Rollup.SourceDescription>} Transformed */

/** @typedef {import('../../../types/vite-plugin').VuePluginOptions} VuePluginOptions */
/** @typedef {import('../../../types/vite-plugin').VueQuery} VueQuery */
/** @typedef {import('../../../types/vite-plugin').VueRequest} VueRequest */

/** @typedef {(keyOf: (module: { id: string }) => false | undefined) => void} DefineKey `false` bars the cache. */
/** @typedef {{ defineCacheKeyGenerator?: DefineKey, experimental_defineCacheKeyGenerator?: DefineKey }} Vitest */

/**
 * A `.vue` file, as it was last compiled.
 * @typedef {object} Component
 * @property {string} filename
 * @property {string} source
 * @property {import('../../../types/compile-component').CompiledComponent} compiled
 */

/**
 * Counts a component's hot updates.
 * @typedef {object} Revision
 * @property {number} view All of them.
 * @property {number} script Those that need new instances.
 */

module.exports = {};
