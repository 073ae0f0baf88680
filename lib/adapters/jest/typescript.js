'use strict';

// TypeScript transpiles one file at a time and checks no types. Each generation of it is reached in its own way.

const { spawnSync } = require('child_process');
const fs = require('fs');
const { createRequire } = require('module');
const os = require('os');
const path = require('path');
const { ScriptFault } = require('./failure');
const { compilerOptionsFor } = require('./tsconfig');

/** @typedef {import('./tsconfig').CompilerOptions} CompilerOptions */
/** @typedef {import('./source-map').Output} Output */
/** @typedef {(directory: string, code: string, fileName: string, options: CompilerOptions) => Output} Transpile */

/**
 * @param {import('../../project/packages').Package} installed
 * @param {string} lang
 * @param {import('./call').Call} call
 * @returns {import('./script-tools').Tool}
 */
function typeScript({ directory, version }, lang, call) {
  const options = compilerOptionsFor(call);
  const [major, minor] = version.split('.').map(Number);
  // The service is an ES module, and came with 7.1.
  // eslint-disable-next-line n/no-unsupported-features/node-builtins -- It is undefined on an old Node.
  const canUseService = (major > 7 || minor > 0) && process.features.require_module;
  const transpile = major < 7 ? inProcess : canUseService ? inService : inCommand;
  return {
    key: () => version + JSON.stringify(options),
    run: (code) => transpile(directory, code, `${call.file}.${lang === 'tsx' ? 'tsx' : 'ts'}`, options),
  };
}

/** @type {(message: string, place: { line: number, character: number }) => ScriptFault} */
const faultAt = (message, { line, character }) => new ScriptFault(message, { line: line + 1, column: character });

/** @type {Transpile} */
function inProcess(directory, code, fileName, options) {
  /** @type {typeof import('typescript')} */
  const ts = require(directory);
  const compilerOptions = ts.convertCompilerOptionsFromJson(options, path.dirname(fileName)).options;
  const result = ts.transpileModule(code, { compilerOptions, fileName, reportDiagnostics: true });
  const { file, start = 0, messageText } = result.diagnostics?.find((it) => it.file) ?? {};
  if (file)
    throw faultAt(ts.flattenDiagnosticMessageText(messageText, '\n'), file.getLineAndCharacterOfPosition(start));
  return { code: result.outputText, map: result.sourceMapText };
}

/**
 * @typedef {object} Service The `API` of `typescript/sync`.
 * @property {(json: object, place: { configDirectory: string }) => { options: object }} parseJsonConfigFileContent
 * @property {(code: string, options: object) => ServiceOutput} transpileModule
 * @typedef {{ outputText: string, sourceMapText?: string, diagnostics?: ServiceDiagnostic[] }} ServiceOutput
 * @typedef {{ text: string, startPosition?: { line: number, character: number } }} ServiceDiagnostic
 */

/** @type {Map<string, Service>} Each runs a process, which ends with this one. */
const services = new Map();

/** @type {Transpile} */
function inService(directory, code, fileName, options) {
  /** @type {Service} */
  const service =
    services.get(directory) ?? new (createRequire(path.join(directory, 'package.json'))('typescript/sync').API)();
  services.set(directory, service);
  const tsconfig = { compilerOptions: options, files: [fileName] };
  const parsed = service.parseJsonConfigFileContent(tsconfig, { configDirectory: path.dirname(fileName) });
  const result = service.transpileModule(code, { compilerOptions: parsed.options, fileName, reportDiagnostics: true });
  const { text = '', startPosition } = result.diagnostics?.find((it) => it.startPosition) ?? {};
  if (startPosition) throw faultAt(text, startPosition);
  return { code: result.outputText, map: result.sourceMapText };
}

const ALONE = { isolatedModules: true, noCheck: true, noLib: true, noResolve: true, types: [], outDir: 'out' };

/** @type {Transpile} */
function inCommand(directory, code, fileName, options) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-native-'));
  const read = (/** @type {string} */ name) => fs.readFileSync(path.join(folder, 'out', name), 'utf8');
  try {
    const input = `script${path.extname(fileName)}`;
    const tsconfig = { compilerOptions: { ...options, ...ALONE }, files: [input] };
    fs.writeFileSync(path.join(folder, input), code);
    fs.writeFileSync(path.join(folder, 'tsconfig.json'), JSON.stringify(tsconfig));
    const command = [path.join(directory, 'bin/tsc'), '--pretty', 'false'];
    const { stdout, stderr, error } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
    if (error) throw error;
    const [, line, column, message] = /^script\.tsx?\((\d+),(\d+)\): error \w+: (.*)/m.exec(stdout) ?? [];
    if (message) throw new ScriptFault(message, { line: Number(line), column: Number(column) - 1 });
    if (!fs.existsSync(path.join(folder, 'out'))) throw new Error(`tsc failed on ${fileName}:\n${stdout}${stderr}`);
    const [output, map] = fs.readdirSync(path.join(folder, 'out')).sort();
    return { code: read(output), map: read(map) };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

module.exports = { typeScript };
