'use strict';

const path = require('path');
const { originOfFault } = require('../../sfc/compose-maps');
const { ScriptFault, failureAt } = require('./failure');
const { loadSrc } = require('./locate');
const { toolsFor } = require('./script-tools');
const { chain, toPart } = require('./source-map');

/** @typedef {import('./call').Call} Call */
/** @typedef {import('./cache-key').Inputs} Inputs */
/** @typedef {import('./source-map').Part} Part */
/** @typedef {import('./source-map').SourceMap} SourceMap */
/** @typedef {{ filename: string, source: string }} Origin */

const EXTENSIONS = ['js', 'ts', 'jsx', 'tsx', 'coffee'];

/** @type {(script: import('../../../types/compile-component').ComponentScript, call: Call, inputs: Inputs) => Part} */
function transformScript({ src, lang, code, map }, call, inputs) {
  if (!src) return runTools({ code, map }, { filename: call.file, source: call.source }, lang || 'js', call, inputs);

  const origin = loadSrc(src, call, EXTENSIONS);
  inputs.files.push(origin.filename);
  if (needsOwnModule(origin.filename, call)) return { code: reExport(JSON.stringify(origin.filename), call) };
  return runTools({ code: origin.source }, origin, lang || path.extname(origin.filename).slice(1), call, inputs);
}

/** @type {(filename: string, call: Call) => boolean} From another folder, a script's relative imports would go astray. */
const needsOwnModule = (filename, { file, config }) =>
  path.dirname(filename) !== path.dirname(file) &&
  Boolean(config.transform?.some(([pattern]) => new RegExp(pattern).test(filename)));

/** @type {(request: string, call: Call) => string} Babel may have made CommonJS of it, even for an ES module. */
const reExport = (request, { isEsm }) =>
  isEsm
    ? `export * from ${request};
import _sfc_script from ${request};
export default _sfc_script.__esModule ? _sfc_script.default : _sfc_script;`
    : `module.exports = require(${request});`;

/** @type {(start: Part, origin: Origin, lang: string, call: Call, inputs: Inputs) => Part} */
function runTools(start, { filename, source }, lang, call, inputs) {
  inputs.scriptLang = lang;
  let { code } = start;
  /** @type {SourceMap[] | undefined} Lost once a tool changes the code and gives no map. */
  let maps = start.map ? [start.map] : [];
  for (const tool of toolsFor(lang, call)) {
    inputs.files.push(...(tool.files ?? []));
    try {
      const output = toPart(tool.run(code));
      if (output.map) maps?.unshift(output.map);
      else if (output.code !== code) maps = undefined;
      code = output.code;
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      const place = maps?.length ? originOfFault(chain(maps), error.place) : maps && error.place;
      throw failureAt(error.message, filename, source, place ?? 0);
    }
  }
  return { code, map: maps?.length ? { ...chain(maps), sources: [filename], sourcesContent: [source] } : undefined };
}

module.exports = { transformScript };
