'use strict';

// Finishes a component that took more than the one native call: it has problems to place in the file, or a part that
// needs JavaScript, such as a template in Pug. Mostly it is one tip, so the code for those parts is loaded on demand.

const { Component } = require('./component');
const { errorsBetweenBlocks, inTemplate, toLocated, toProblem } = require('./problem');

/** @typedef {import('../../types/compile-component').CompiledComponent} CompiledComponent */
/** @typedef {import('../../types/component').RawSourceMap} RawSourceMap */
/** @typedef {import('../wire/assembly').Assembly} Assembly */
/** @typedef {import('./compile-component').Request} Request */
/** @typedef {import('./problem').Problem} Problem */
/**
 * A piece of the module, or else what kept it from being made.
 * @typedef {object} Piece
 * @property {string} code
 * @property {RawSourceMap} [map]
 * @property {Component} file The one that the problems are in.
 * @property {Problem[]} problems
 * @property {string[]} [dependencies]
 */

/** @type {(result: CompiledComponent, assembly: Assembly, request: Request) => void} */
function complete(result, assembly, request) {
  const { descriptor, report, fault } = assembly;
  const { vueVersion, strict } = request.settings;
  const component = new Component({ file: request.filename, text: request.source, descriptor }, vueVersion);
  /** @type {(file: Component, problems: Problem[], dependencies?: string[]) => void} */
  const note = (file, problems, dependencies = []) => {
    for (const it of problems) (it.severity === 'error' ? result.errors : result.tips).push(toLocated(file, it));
    result.dependencies = [...new Set([...result.dependencies, ...dependencies])];
  };

  note(component, problemsOfBlocks(component, assembly));
  let [bindings, scriptEnd] = [assembly.script?.bindings, assembly.script?.length ?? 0];
  if (fault && result.script) {
    const script = require('./left-script').compileLeftScript(component, fault, request, result.script.isInCode);
    note(component, script.problems);
    result.script.code = script.code;
    if (result.script.isInCode) insert(result, 0, script);
    else result.script.map = script.map;
    [bindings, scriptEnd] = [script.bindings, result.script.isInCode ? script.code.length : 0];
  }
  if (report) {
    note(component, inTemplate(component, { ...report, source: result.template?.content }));
  } else if (result.template?.isInCode) {
    const template = require('./left-template').compileLeftTemplate(component, result, bindings, request);
    note(template.file, template.problems, template.dependencies);
    insert(result, scriptEnd, template);
  }
  if (strict) {
    const { problems, dependencies } = require('./advice').adviceOn(component);
    note(component, problems, dependencies);
  }
  result.errors.sort((a, b) => a.filename.localeCompare(b.filename) || a.start - b.start);
  if (result.errors.length > 0) Object.assign(result, { code: '', map: undefined });
}

/**
 * Vue's tools build a file whose last block is not closed, so that is only a tip.
 * @type {(component: Component, assembly: Assembly) => Problem[]}
 */
function problemsOfBlocks(component, { wasRefused, styles }) {
  const { text } = component;
  const ofFile = errorsBetweenBlocks(component).map((it) => toProblem(wasRefused ? 'error' : 'warning', it, text));
  const ofStyles = styles.flatMap(({ fault }) => {
    if (!fault) return [];
    const start = component.positions.lineStarts[fault.line] + fault.column;
    return [toProblem('error', { msg: fault.reason, start, end: start + 1 }, text)];
  });
  return [...ofFile, ...ofStyles];
}

/**
 * Puts a piece in at the start of a line that no mapped code follows.
 * @type {(result: CompiledComponent, offset: number, piece: Piece) => void}
 */
function insert(result, offset, { code, map: added }) {
  const { map } = result;
  const before = result.code.slice(0, offset);
  result.code = before + code + result.code.slice(offset);
  if (!map || !added) return;

  const isOtherFile = added.sources[0] !== map.sources[0];
  if (isOtherFile) {
    map.sources.push(added.sources[0]);
    map.sourcesContent?.push(added.sourcesContent?.[0] ?? '');
  }
  const { decode, encode } = require('@jridgewell/sourcemap-codec');
  const [earlier, later] = [decode(map.mappings), decode(added.mappings)];
  for (const segment of later.flat()) {
    if (segment.length > 1) segment[1] = isOtherFile ? 1 : 0;
    if (segment.length === 5) segment[4] += map.names.length;
  }
  const lines = Array.from({ length: before.split('\n').length - 1 }, (_, at) =>
    at < earlier.length ? earlier[at] : [],
  );
  map.mappings = encode(lines.concat(later));
  map.names = map.names.concat(added.names);
}

module.exports = { complete };
