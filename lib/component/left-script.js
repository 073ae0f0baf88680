'use strict';

// A script at which the native call stopped. If its syntax is the cause, Vue's own compiler may still read it.

const { captureConsole } = require('../base/capture-console');
const { given } = require('../base/objects');
const { compilerSfcOf } = require('../project/vue');
const { componentFunctionsFor } = require('../sfc/component-functions');
const { Placement } = require('./placement');
const { toProblem } = require('./problem');

/** @typedef {import('../../types/component').SFCDescriptor} Descriptor */
/** @typedef {import('../../types/component').SFCScriptBlock} ScriptBlock */
/** @typedef {import('./component').Component} Component */
/** @typedef {import('./compile-component').Request} Request */
/** @typedef {Error & { reason?: string, start?: number, end?: number }} Fault */
/** @typedef {import('./leftovers').Piece & { bindings?: object }} ScriptPiece */

/** @type {(component: Component, fault: Fault, request: Request, isInCode: boolean) => ScriptPiece} */
function compileLeftScript(component, fault, request, isInCode) {
  const compiled = fault instanceof SyntaxError ? compileInVue(component, request, isInCode) : undefined;
  const { reason, message, start, end } = fault;
  const problems = compiled ? [] : [toProblem('error', { msg: reason ?? message, start, end }, component.text)];
  return { code: '', map: undefined, bindings: undefined, ...compiled, file: component, problems };
}

/** @type {(component: Component, request: Request, isInCode: boolean) => Partial<ScriptPiece> | undefined} */
function compileInVue(component, { filename, id, settings }, isInCode) {
  const { isProduction: isProd, sourceMap, plugins, vueVersion } = settings;
  const parsed = /** @type {Descriptor} */ (component.descriptor);
  const [script, scriptSetup] = [parsed.script, parsed.scriptSetup].map(inVueSpelling);
  const descriptor = { ...parsed, script, scriptSetup, filename, cssVars: [...new Set(parsed.cssVars)] };
  const { compileScript, rewriteDefault } = componentFunctionsFor({ vueVersion, loadCompilerSfc: compilerSfcOf });
  try {
    const options = { id, isProd, sourceMap, babelParserPlugins: plugins };
    // What it prints of a script that it cannot read is an error here.
    const block = captureConsole(() => compileScript(descriptor, options)).value;
    const bindings = given(block, 'bindings');
    if (!bindings) return undefined;
    const lang = block.lang ?? '';
    const typePlugins = /^tsx?$/.test(lang) ? ['typescript', 'decorators-legacy'] : [];
    const allPlugins = [...typePlugins, ...(lang === 'ts' ? [] : ['jsx']), ...plugins];
    const code = isInCode ? `${rewriteDefault(block.content, '_sfc_main', allPlugins)}\n` : block.content;
    return { code, bindings, map: sourceMap ? mapOf(block, component) : undefined };
  } catch {
    // The native fault has a place in the file, which the words of Vue's compiler lack.
    return undefined;
  }
}

/** @type {(block: ScriptBlock | null) => ScriptBlock | null} `compileScript` knows each language by one name. */
function inVueSpelling(block) {
  if (!block) return null;
  const lang = given(block, 'lang');
  return { ...block, lang: lang === 'typescript' ? 'ts' : lang === 'js' || lang === 'javascript' ? undefined : lang };
}

/** @type {(script: ScriptBlock, component: Component) => import('../../types/component').RawSourceMap} */
function mapOf(block, { file, text, positions }) {
  const { map, start, end } = block;
  if (given(block, 'setup') && map)
    return { version: 3, sources: [file], sourcesContent: [text], names: [], mappings: map.mappings };
  const written = text.slice(start, end);
  const byLine = { names: [], mappings: `AAAA${';AACA'.repeat(written.split('\n').length - 1)}` };
  return new Placement(positions, start, end, written).mapToFile(byLine, file);
}

module.exports = { compileLeftScript };
