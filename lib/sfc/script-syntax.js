'use strict';

// The syntax that a script may have, from its `lang` and from plugins for Babel's parser.

const { ScriptFlag } = require('../backend/native');

const { IS_TYPESCRIPT, JSX, TYPESCRIPT } = ScriptFlag;

/** @type {Map<unknown, number>} */
const FLAGS_BY_LANG = new Map([
  ['', JSX],
  ['jsx', JSX],
  ['ts', IS_TYPESCRIPT | TYPESCRIPT],
  ['tsx', IS_TYPESCRIPT | TYPESCRIPT | JSX],
]);

/** The plugins for syntax that the native parser lacks. */
const FOREIGN_PLUGINS = new Set(
  (
    'asyncDoExpressions decimal destructuringPrivate discardBinding doExpressions exportDefaultFrom flow flowComments ' +
    'functionBind functionSent importReflection moduleAttributes moduleBlocks optionalChainingAssign ' +
    'partialApplication pipelineOperator placeholders recordAndTuple throwExpressions v8intrinsic'
  ).split(' '),
);

/** @type {(plugin: any) => string} A plugin may come with options. */
const nameOf = (plugin) => (Array.isArray(plugin) ? plugin[0] : plugin);

/** @type {(lang: unknown) => number | undefined} Nothing for a language that Vue leaves alone. */
const langFlags = (lang) => FLAGS_BY_LANG.get(lang || '');

/** @type {(plugins: unknown[], name: string) => boolean} */
const hasPlugin = (plugins, name) => plugins.some((plugin) => nameOf(plugin) === name);

/** @type {(plugins: unknown[]) => boolean} */
const asksForForeignSyntax = (plugins) => plugins.some((plugin) => FOREIGN_PLUGINS.has(nameOf(plugin)));

module.exports = { asksForForeignSyntax, hasPlugin, langFlags };
