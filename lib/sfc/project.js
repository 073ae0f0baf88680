'use strict';

// The project that a component belongs to, and the one door to its own compiler.

const { debug } = require('../base/debug');

/** @typedef {import('../../types/component').SFCDescriptor} Descriptor */
/** @typedef {typeof import('../../sfc')} Functions */
/** @typedef {Pick<Functions, 'compileStyle' | 'compileStyleAsync'>} StyleCompiler */
/** @typedef {import('../../types/component').SFCScriptBlock} ScriptBlock */
/** @typedef {Partial<import('../../types/component').SFCScriptCompileOptions>} ScriptOptions */
/**
 * @typedef {Pick<Functions, 'parse' | 'rewriteDefault'> & {
 *   compileScript(descriptor: Partial<Descriptor>, options?: ScriptOptions): ScriptBlock
 * }} ScriptCompiler
 */

/**
 * @typedef {object} Project
 * @property {string} [vueVersion] Detected if missing.
 * @property {(filename?: string) => (ScriptCompiler & StyleCompiler) | undefined} loadCompilerSfc Vue 2.7's own.
 * @property {(filename?: string) => StyleCompiler | undefined} [loadComponentUtils] What compiles styles on Vue 2.6.
 * @property {(code: string) => void} [onRepair] Told of each deliberate difference from Vue, by a key of `REPAIRS`.
 */

const TIME_LIMIT_SECONDS = 30;

/**
 * Loads Vue's own compiler for one job, if the project has it.
 * @template Compiler
 * @param {(filename?: string) => Compiler | undefined} load
 * @param {unknown} filename
 * @param {string} purpose
 */
function handOver(load, filename, purpose) {
  const file = typeof filename === 'string' ? filename : undefined;
  const compiler = load(file);
  if (compiler) debug(`hands ${file ?? 'code with no file name'} over to Vue's compiler, for ${purpose}`);
  return compiler;
}

/** @type {(project: Project, filename: unknown, purpose: string) => ScriptCompiler | undefined} */
function findCompilerSfc(project, filename, purpose) {
  const compiler = handOver(project.loadCompilerSfc, filename, purpose);
  if (!compiler) return undefined;
  /** @type {<T>(call: () => T) => T} Vue loops for ever on some scripts, such as one with a comment after `as default`. */
  const inTime = (call) => {
    const outcome = require('../base/time-limit').withinTime(TIME_LIMIT_SECONDS, call);
    if (outcome) return outcome.value;
    throw new Error(`vue/compiler-sfc did not finish ${filename ?? 'a script'} in ${TIME_LIMIT_SECONDS} s.`);
  };
  return {
    parse: (options) => compiler.parse(options),
    compileScript: (descriptor, options) =>
      inTime(() => withRoomForFrames(descriptor, (padded) => compiler.compileScript(padded, options))),
    rewriteDefault: (...args) => inTime(() => compiler.rewriteDefault(...args)),
  };
}

/** @type {(project: Project, filename: unknown, purpose: string) => ScriptCompiler} */
function compilerSfcFor(project, filename, purpose) {
  const compilerSfc = findCompilerSfc(project, filename, purpose);
  if (compilerSfc) return compilerSfc;
  throw new Error(`vtc-native leaves ${purpose} to vue/compiler-sfc, and found no Vue 2.7 in the project.`);
}

/**
 * The frame of Vue's error counts CRLF as one character, and then looks for ever for a place past the end of the file.
 * Spaces after the last block make up for that, and change no code.
 * @type {(descriptor: Partial<Descriptor>, compile: (descriptor: Partial<Descriptor>) => ScriptBlock) => ScriptBlock}
 */
function withRoomForFrames(descriptor, compile) {
  const { source, scriptSetup } = descriptor;
  if (!scriptSetup || !source?.includes('\r\n')) return compile(descriptor);
  const lines = source.split(/\r?\n/);
  const room = ' '.repeat(lines.length);
  try {
    const block = compile({ ...descriptor, source: source + room });
    if (block !== scriptSetup && block.map) block.map.sourcesContent = [source];
    return block;
  } catch (error) {
    const lastRow = `\n${String(lines.length).padEnd(3)}|  ${lines[lines.length - 1]}`;
    const thrown = /** @type {Error} */ (error);
    throw Object.assign(thrown, { message: thrown.message.split(lastRow + room).join(lastRow) });
  }
}

module.exports = { compilerSfcFor, findCompilerSfc, handOver };
