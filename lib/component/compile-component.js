'use strict';

// `compileComponent`. The usual component is one native call. What that call leaves undone goes to `leftovers.js`.

const { Flag, native } = require('../backend/native');
const { answerIsServer } = require('../compiler/compilation');
const { TypeFiles } = require('../project/type-files');
const { readAssembly } = require('../wire/assembly');
const { Reader } = require('../wire/reader');
const { readRequest } = require('./component-request');

/** @typedef {import('../../types/compile-component').CompiledComponent} CompiledComponent */
/** @typedef {import('../../types/compile-component').ComponentStyle} ComponentStyle */
/** @typedef {import('../../types/component').RawSourceMap} RawSourceMap */
/** @typedef {import('../../types/component').SFCBlock} Block */
/** @typedef {import('../wire/assembly').Assembly} Assembly */
/** @typedef {import('./component-request').Request} Request */

/** @type {(options: import('../../types/compile-component').ComponentOptions) => CompiledComponent} */
function compileComponent(options) {
  const request = readRequest(options);
  const { source, filename, id, settings, scriptLangs } = request;
  const wishes = JSON.stringify([filename, id, scriptLangs, request.isTemplateNative ? request.templateLangs : []]);
  const { flags, extrasJson } = settings;
  const types = new TypeFiles(filename);
  const wire = native.compileComponent(
    source,
    flags,
    request.scriptFlags,
    extrasJson,
    wishes,
    answerIsServer,
    types.load,
  );
  const assembly = readAssembly(new Reader(wire), source, settings);
  const result = toResult(assembly, request);
  // A missing file counts too, since the result changes once it is there.
  if (types.wereAsked) result.dependencies = [...new Set([...types.deps, ...types.missing])];
  if (!isComplete(assembly, request)) require('./leftovers').complete(result, assembly, request);
  return result;
}

/** @type {(assembly: Assembly, request: Request) => boolean} */
function isComplete({ descriptor, report, fault, styles }, request) {
  if (fault || request.strict || descriptor.errors.length > 0 || styles.some((style) => style.fault)) return false;
  return report ? report.errors.length + report.tips.length === 0 : !request.holdsTemplate(descriptor.template);
}

/** @type {(assembly: Assembly, request: Request) => CompiledComponent} */
function toResult({ descriptor, module, lang, script, styles }, request) {
  const { source, filename } = request;
  /** @type {(mappings: string | undefined, names: string[]) => RawSourceMap | undefined} */
  const mapOf = (mappings, names) =>
    request.settings.flags & Flag.SOURCE_MAP && mappings !== undefined
      ? { version: 3, sources: [filename], sourcesContent: [source], names, mappings }
      : undefined;
  const [block, apart] = [descriptor.scriptSetup ?? descriptor.script, script?.apart];
  const isInCode = request.holdsScript(block);
  const { template } = descriptor;
  return {
    code: module.code,
    map: mapOf(module.mappings, module.names),
    lang: isInCode && lang !== 'other' ? /** @type {CompiledComponent['lang']} */ (lang) : 'js',
    id: request.id,
    script:
      block &&
      Object.assign(block, {
        isInCode,
        code: apart ? apart.code || block.content : isInCode ? module.code.slice(0, script?.length) : '',
        map: apart && mapOf(apart.mappings, apart.names),
      }),
    template: template && Object.assign(template, { isInCode: request.holdsTemplate(template) }),
    styles: descriptor.styles.map((style, index) => {
      const { code, mappings } = styles[index];
      return Object.assign(style, {
        isCompiled: code !== undefined,
        code: code ?? style.content,
        map: mapOf(mappings, []),
      });
    }),
    customBlocks: descriptor.customBlocks,
    dependencies: [],
    errors: [],
    tips: [],
  };
}

module.exports = { compileComponent };
