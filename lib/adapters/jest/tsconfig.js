'use strict';

const fs = require('fs');
const { findTsconfig, parseTsconfig } = require('../../project/get-tsconfig');
const { isObject } = require('../../base/objects');
const { pathInSetting } = require('./settings');

/** @typedef {import('./call').Call} Call */
/** @typedef {Record<string, unknown>} CompilerOptions As a tsconfig.json spells them. */

const WITHOUT_TSCONFIG = { target: 'es2019', experimentalDecorators: true, useDefineForClassFields: false };

/** The options that change the code of a single file. The others check types or lay out a project. */
const FOR_EMIT = `alwaysStrict downlevelIteration emitDecoratorMetadata esModuleInterop experimentalDecorators
  importHelpers importsNotUsedAsValues jsx jsxFactory jsxFragmentFactory jsxImportSource noEmitHelpers
  noImplicitUseStrict preserveConstEnums preserveValueImports reactNamespace removeComments
  rewriteRelativeImportExtensions strict strictNullChecks target useDefineForClassFields verbatimModuleSyntax`.split(
  /\s+/,
);

/** @type {(call: Call) => CompilerOptions} */
function compilerOptionsFor(call) {
  const given = projectOptions(call);
  const isCommonJs = String(given.module).toLowerCase() === 'commonjs';
  return {
    // A project of ES modules counts on its bundler to give CommonJS packages a default export.
    ...(!isCommonJs && { esModuleInterop: true }),
    ...Object.fromEntries(FOR_EMIT.filter((name) => given[name] !== undefined).map((name) => [name, given[name]])),
    module: call.isEsm ? 'esnext' : 'commonjs',
    sourceMap: true,
  };
}

/** @type {(call: Call) => CompilerOptions} */
function projectOptions({ config, settings }) {
  // vue-jest 4 and @vue/vue2-jest 27 take the setting of ts-jest.
  const tsJest = config.globals?.['ts-jest'];
  const ofTsJest = isObject(tsJest) ? tsJest.tsconfig ?? tsJest.tsConfig : undefined;
  /** @type {unknown} */
  const setting = settings.tsConfigFile ?? settings.tsConfig ?? ofTsJest ?? true;
  if (setting === false) return WITHOUT_TSCONFIG;
  if (typeof setting === 'string') {
    const named = pathInSetting('tsConfig', setting, config);
    return optionsIn(fs.statSync(named).isDirectory() ? findTsconfig(named) : named);
  }
  const found = optionsIn(findTsconfig(config.rootDir) ?? findTsconfig(process.cwd()));
  return isObject(setting) ? { ...found, ...Object(setting.compilerOptions ?? setting) } : found;
}

/** @type {(file: string | undefined) => CompilerOptions} */
const optionsIn = (file) => (file ? { ...parseTsconfig(file).compilerOptions } : WITHOUT_TSCONFIG);

module.exports = { compilerOptionsFor };
