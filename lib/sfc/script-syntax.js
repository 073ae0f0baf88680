'use strict';

// The syntax that a script may have, from its `lang` and from plugins for Babel's parser, and what becomes of a
// script that the native parser cannot read.

const { ScriptFlag } = require('../backend/native');
const { given } = require('../base/objects');
const { compilerSfcFor, findCompilerSfc } = require('./project');

/** @typedef {import('../../types/component').SFCDescriptor} Descriptor */
/** @typedef {import('../../types/component').SFCScriptBlock} ScriptBlock */
/** @typedef {Partial<import('../../types/component').SFCScriptCompileOptions>} ScriptOptions */
/** @typedef {import('./project').Project} Project */
/** @typedef {import('./project').ScriptCompiler} ScriptCompiler */
/** @typedef {Error & { reason?: string }} Fault A `SyntaxError` unless the script is past a limit, or breaks a rule. */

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

/** @type {(plugin: unknown) => string} A plugin may come with options. */
const nameOf = (plugin) => String(Array.isArray(plugin) ? plugin[0] : plugin);

/** @type {(lang: unknown) => number | undefined} Nothing for a language that Vue leaves alone. */
const langFlags = (lang) => FLAGS_BY_LANG.get(lang || '');

/** @type {(plugins: unknown[], name: string) => boolean} */
const hasPlugin = (plugins, name) => plugins.some((plugin) => nameOf(plugin) === name);

/** @type {(plugins: unknown[]) => number} */
const pluginFlags = (plugins) =>
  (hasPlugin(plugins, 'typescript') ? TYPESCRIPT : 0) |
  (hasPlugin(plugins, 'decorators-legacy') || hasPlugin(plugins, 'decorators') ? DECORATORS : 0);

/**
 * Vue's compiler, if these plugins let its Babel read syntax at which the native parser stops. In TypeScript that parser
 * reads a decorator in an object literal, as in `methods: { @debounce(300) save() {} }`, and in JavaScript it does not.
 * @type {(fault: Error, plugins: unknown[], project: Project, filename?: string) => ScriptCompiler | undefined}
 */
function compilerForPlugins(fault, plugins, project, filename) {
  if (!(fault instanceof SyntaxError)) return undefined;
  const foreign = plugins.map(nameOf).find((name) => FOREIGN_PLUGINS.has(name));
  if (foreign) return compilerSfcFor(project, filename, `the syntax of the parser plugin "${foreign}"`);
  const hasDecorators = pluginFlags(plugins) === DECORATORS;
  return hasDecorators ? findCompilerSfc(project, filename, 'decorators in JavaScript') : undefined;
}

/**
 * The result of `compileScript` after the native compiler stopped at `fault`. It throws if the fault stands.
 * @type {(fault: Fault, descriptor: Descriptor, options: ScriptOptions, project: Project) => ScriptBlock}
 */
function afterFault(fault, descriptor, options, project) {
  const { filename, script, scriptSetup, cssVars } = descriptor;
  const isTypeScript =
    Number(langFlags(given(scriptSetup ?? /** @type {ScriptBlock} */ (script), 'lang'))) & TYPESCRIPT;
  const plugins = [...(given(options, 'babelParserPlugins') || []), ...(isTypeScript ? ['typescript'] : [])];
  const [isRefused, hasCssVars] = [!(fault instanceof SyntaxError), cssVars?.length > 0];

  let compilerSfc = compilerForPlugins(fault, plugins, project, filename);
  if (!compilerSfc && (scriptSetup || (isRefused && hasCssVars))) throw fault;
  if (!compilerSfc && hasCssVars) compilerSfc = findCompilerSfc(project, filename, 'v-bind() beside an unread script');
  // As in Vue, it is for the bundler to report a plain script that does not parse.
  const block = compilerSfc?.compileScript(descriptor, options) ?? /** @type {ScriptBlock} */ (script);
  if (!given(block, 'bindings') && (isRefused || hasCssVars)) {
    const loss = hasCssVars ? 'v-bind() in its styles does nothing' : 'its template is compiled without its bindings';
    console.warn(`[vtc-native] The script of ${filename} could not be read, so ${loss}: ${fault.reason}`);
  }
  return block;
}

module.exports = { afterFault, compilerForPlugins, hasPlugin, langFlags, pluginFlags };
