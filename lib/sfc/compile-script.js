'use strict';

// For a plain `<script>`, Vue parses the code only to list its bindings. That is done natively, and all else is left
// to the project's compiler-sfc.

const { ComponentFlag, bindingKinds, native } = require('../backend/native');
const { bare, expectString, given, isObject, typeError } = require('../base/objects');
const { Reader } = require('../wire/reader');
const { compilerSfcFor } = require('./project');

/** @typedef {import('../base/objects').Bag} Bag */
/** @typedef {import('./project').Project} Project */

const { DECORATORS, JSX, TYPESCRIPT } = ComponentFlag;

const SYNTAX_BY_LANG = new Map([
  ['', JSX],
  ['jsx', JSX],
  ['ts', TYPESCRIPT | DECORATORS],
  ['tsx', TYPESCRIPT | DECORATORS | JSX],
]);

/** These parser plugins take nothing away and leave options as they are, so they change no answer that is given here. */
const ADDITIVE_PLUGINS =
  'asyncGenerators bigInt classPrivateMethods classPrivateProperties classProperties classStaticBlock doExpressions ' +
  'dynamicImport exportDefaultFrom exportNamespaceFrom functionBind importMeta jsx logicalAssignment ' +
  'nullishCoalescingOperator numericSeparator objectRestSpread optionalCatchBinding optionalChaining ' +
  'throwExpressions topLevelAwait';

/** @type {Map<unknown, number>} */
const SYNTAX_BY_PLUGIN = new Map(ADDITIVE_PLUGINS.split(' ').map((name) => [name, 0]));
SYNTAX_BY_PLUGIN.set('decorators-legacy', DECORATORS).set('typescript', TYPESCRIPT);

/** Tells `compileTemplate` that these are not the bindings of `<script setup>`. */
const PLAIN_SCRIPT_MARK = bare({ value: false });

/**
 * @param {Bag} descriptor
 * @param {Bag | undefined} options
 * @param {Project} project
 * @returns {Bag}
 */
function compileScript(descriptor, options, project) {
  if (!isObject(descriptor)) throw typeError('The descriptor', 'the result of parse', descriptor);
  const [script, filename] = [given(descriptor, 'script'), given(descriptor, 'filename')];
  if (given(descriptor, 'scriptSetup')) {
    return compilerSfcFor(project, filename, '<script setup>').compileScript(descriptor, options);
  }
  if (!script) throw new Error('[@vue/compiler-sfc] SFC contains no <script> tags.');
  const lang = given(script, 'lang') || '';
  const syntax = SYNTAX_BY_LANG.get(lang);
  if (syntax === undefined) return script;
  if (given(descriptor, 'cssVars')?.length > 0) {
    return compilerSfcFor(project, filename, 'v-bind() in styles').compileScript(descriptor, options);
  }

  const content = expectString("The script's content", given(script, 'content'));
  const babelParserPlugins = [...(given(options ?? {}, 'babelParserPlugins') || [])];
  const bindings = readBindings(content, syntax, babelParserPlugins);
  if (!bindings) return project.loadCompilerSfc(filename)?.compileScript(descriptor, options) ?? script;

  // The accessors ignore `this`, so they work behind a proxy, on a copy and on a sealed block.
  /** @type {Bag | undefined} */
  let parsed;
  return {
    ...script,
    content,
    map: given(script, 'map'),
    bindings,
    get scriptAst() {
      const alone = { filename, script: { content, lang }, scriptSetup: null, cssVars: [] };
      parsed = parsed ?? compilerSfcFor(project, filename, 'scriptAst').compileScript(alone, { babelParserPlugins });
      return parsed?.scriptAst;
    },
    set scriptAst(scriptAst) {
      parsed = { scriptAst };
    },
  };
}

/**
 * Nothing where only the project's Babel can tell whether the code parses.
 * @type {(code: string, syntax: number, plugins: unknown[]) => Bag | undefined}
 */
function readBindings(code, syntax, plugins) {
  for (const plugin of plugins) {
    const added = SYNTAX_BY_PLUGIN.get(plugin);
    if (added === undefined) return undefined;
    syntax |= added;
  }
  const reader = new Reader(native.scriptBindings(code, syntax));
  const hasOptions = reader.optionalFlag();
  if (hasOptions === undefined) return undefined;
  if (!hasOptions) return {};
  // Made this way it is a hash table from the start, where `{}` would get a new hidden class for each name.
  const bindings = Object.setPrototypeOf(Object.create(null), Object.prototype);
  for (let left = reader.number(); left > 0; left--) bindings[reader.string()] = bindingKinds[reader.number()];
  return Object.defineProperty(bindings, '__isScriptSetup', PLAIN_SCRIPT_MARK);
}

module.exports = { compileScript };
