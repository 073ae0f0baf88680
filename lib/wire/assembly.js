'use strict';

// Reads what `src/protocol/module.rs` writes: as much of a component as the compiler could make in one call.

const { readDescriptor } = require('./descriptor');
const { readDiagnostics } = require('./diagnostics');
const { readBindings, readFault } = require('./script');

/** @typedef {import('./reader').Reader} Reader */
/** @typedef {{ code: string, mappings: string, names: string[] }} Output */
/** @typedef {{ reason: string, line: number, column: number }} StyleFault Both count from zero, in the file. */
/** @typedef {{ code?: string, mappings?: string, fault?: StyleFault }} StylePart It has `code` if it is compiled. */
/**
 * @typedef {object} ScriptPart
 * @property {number} length How much of the module is the script.
 * @property {Output} [apart] If it is left out of the module. No code stands for the block's content.
 * @property {object} [bindings] Only if the template is still to compile.
 */
/** @typedef {ReturnType<typeof readAssembly>} Assembly */

/**
 * @param {Reader} reader
 * @param {string} source
 * @param {number} flags
 */
function readAssembly(reader, source, flags) {
  const style = { flags, outputSourceRange: true };
  const { errors, wasRefused } = readDiagnostics(reader, source, style, undefined, false);
  const descriptor = readDescriptor(reader, source, errors, false);
  const lang = reader.string();
  const module = readOutput(reader);
  const report = reader.flag()
    ? readDiagnostics(reader, descriptor.template?.content ?? '', style, undefined, true)
    : undefined;
  const styles = reader.list(readStyle);
  const fault = readFault(reader);
  return {
    descriptor,
    wasRefused,
    lang,
    module,
    report,
    styles,
    fault,
    script: fault ? undefined : readScript(reader),
  };
}

/** @type {(reader: Reader) => Output} */
const readOutput = (reader) => ({ code: reader.string(), mappings: reader.string(), names: reader.strings() });

/** @type {(reader: Reader) => StylePart} */
const readStyle = (reader) => ({
  code: reader.optionalString(),
  mappings: reader.optionalString(),
  fault: reader.flag() ? { reason: reader.string(), line: reader.number(), column: reader.number() } : undefined,
});

/** @type {(reader: Reader) => ScriptPart} */
function readScript(reader) {
  const length = reader.number();
  const apart = reader.flag() ? readOutput(reader) : undefined;
  return { length, apart, bindings: reader.isAtEnd ? undefined : readBindings(reader) };
}

module.exports = { readAssembly };
