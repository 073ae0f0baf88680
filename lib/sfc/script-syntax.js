'use strict';

// The syntax that a script may have, from its `lang` and from plugins for Babel's parser.

const { ScriptFlag } = require('../backend/native');
const { compilerSfcFor } = require('./project');

/** @typedef {import('../base/objects').Bag} Bag */

const { DECORATORS, IS_TYPESCRIPT, JSX, TYPESCRIPT } = ScriptFlag;

/** @type {Map<unknown, number>} */
const FLAGS_BY_LANG = new Map([
  ['', JSX],
  ['jsx', JSX],
  ['ts', IS_TYPESCRIPT | TYPESCRIPT | DECORATORS],
  ['tsx', IS_TYPESCRIPT | TYPESCRIPT | DECORATORS | JSX],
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

/** @type {(plugins: unknown[]) => number} */
const pluginFlags = (plugins) =>
  (hasPlugin(plugins, 'typescript') ? TYPESCRIPT : 0) |
  (hasPlugin(plugins, 'decorators-legacy') || hasPlugin(plugins, 'decorators') ? DECORATORS : 0);

/**
 * Vue's compiler, if its Babel may read the code in which the native parser found this fault.
 * @param {Bag} fault
 * @param {string} code
 * @param {{ plugins: unknown[], flags: number, project: import('./project').Project, filename?: string }} request
 * @returns {Bag | undefined}
 */
function compilerThatMayRead(fault, code, { plugins, flags, project, filename }) {
  if (!(fault instanceof SyntaxError)) return undefined;
  if (plugins.some((plugin) => FOREIGN_PLUGINS.has(nameOf(plugin)))) {
    return compilerSfcFor(project, filename, 'the syntax of these parser plugins');
  }
  return flags & DECORATORS && isAtDecorator(fault, code) ? project.loadCompilerSfc(filename) : undefined;
}

/**
 * oxc expects none in an object literal, as in `methods: { @debounce(300) save() {} }`.
 * @type {(fault: Bag, code: string) => boolean}
 */
const isAtDecorator = ({ reason, start }, code) => reason === 'Unexpected token' && code[start] === '@';

module.exports = { compilerThatMayRead, hasPlugin, langFlags, pluginFlags };
