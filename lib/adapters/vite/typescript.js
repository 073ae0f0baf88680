'use strict';

// The server sends a TypeScript component as one module. Vite's own compiler takes out the types, by the tsconfig.

const { Positions } = require('../../base/positions');
const { failAt } = require('./problems');

/** @typedef {import('./types').Transformed} Transformed */
/** @typedef {import('../../../types/component').RawSourceMap} RawSourceMap */
/** @typedef {{ line: number, column: number }} Place */
/** @typedef {{ text?: string, location?: Place, message?: string, loc?: Place }} Fault One of esbuild's, or of Oxc's. */
/** @typedef {(code: string, filename: string, options: object, map?: object) => Promise<Transformed>} Compiler */

/**
 * @param {import('./types').Context} context
 * @param {import('./project').Project} project
 * @param {import('./types').Component} component
 * @param {string} code The whole module.
 * @returns {Promise<Transformed>}
 */
async function eraseTypes(context, project, component, code) {
  const { filename } = component;
  const { map } = component.compiled;
  /** @type {{ transformWithOxc?: Compiler, transformWithEsbuild: Compiler }} Vite 8 has the first, and no esbuild. */
  const { transformWithOxc, transformWithEsbuild } = await project.vite;
  /** @type {{ esbuild?: false | { tsconfigRaw?: unknown }, oxc?: false | { decorator?: unknown } }} */
  const { esbuild, oxc } = project.config;
  const sourcemap = Boolean(map);
  try {
    const result = await (transformWithOxc
      ? transformWithOxc(code, filename, { lang: 'ts', sourcemap, decorator: (oxc || {}).decorator }, map)
      : transformWithEsbuild(
          code,
          filename,
          { loader: 'ts', target: 'esnext', sourcemap, tsconfigRaw: (esbuild || {}).tsconfigRaw },
          map,
        ));
    return { code: result.code, map: map && result.map };
  } catch (error) {
    const [fault] = /** @type {{ errors?: Fault[] }} */ (error).errors ?? [];
    const place = fault?.location ?? fault?.loc;
    if (!place) throw error;
    // Oxc's message quotes the generated code, in colours.
    const [message] = String(fault.text ?? fault.message)
      .replace(/\p{Cc}\[[\d;]*m/gu, '')
      .split('\n');
    return failAt(context, message, component, offsetInFile(component, place));
  }
}

/** @type {(component: import('./types').Component, place: Place) => number} */
function offsetInFile({ source, compiled }, place) {
  const found = compiled.map && require('../../sfc/compose-maps').originOfFault(compiled.map, place);
  return found ? new Positions(source).lineStarts[found.line - 1] + found.column : compiled.script?.start ?? 0;
}

module.exports = { eraseTypes };
