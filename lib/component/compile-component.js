'use strict';

// `compileComponent`. The usual component is one native call. What that call leaves undone goes to `leftovers.js`.

const { Flag, answerIsServer, native } = require('../backend/native');
const { expectString, given, isObject, typeError } = require('../base/objects');
const { TypeFiles } = require('../project/type-files');
const { readAssembly } = require('../wire/assembly');
const { Reader } = require('../wire/reader');
const { ComponentSettings } = require('./component-settings');

/** @typedef {import('../../types/compile-component').CompiledComponent} CompiledComponent */
/** @typedef {import('../../types/compile-component').ComponentStyle} ComponentStyle */
/** @typedef {import('../../types/component').RawSourceMap} RawSourceMap */
/** @typedef {import('../../types/component').SFCBlock} Block */
/** @typedef {import('../wire/assembly').Assembly} Assembly */
/** @typedef {{ source: string, filename: string, id: string, settings: ComponentSettings }} Request */

/** @param {string} filename */
const hashOf = (filename) => require('crypto').createHash('sha256').update(filename).digest('hex').slice(0, 8);

/** @type {(options: import('../../types/compile-component').ComponentOptions) => CompiledComponent} */
function compileComponent(options) {
  if (!isObject(options)) throw typeError('The options', 'an object', options);
  const source = expectString('The option "source"', given(options, 'source'));
  const filename = expectString('The option "filename"', given(options, 'filename') ?? 'anonymous.vue');
  const id = expectString('The option "id"', given(options, 'id') ?? hashOf(filename)).replace(/^data-v-/, '');
  return compileRequest({ source, filename, id, settings: new ComponentSettings(options) });
}

/** @type {(request: Request) => CompiledComponent} For a tool that has the same settings for many files. */
function compileRequest(request) {
  const { source, filename, id, settings } = request;
  const { flags, scriptFlags, extrasJson } = settings;
  const wishes = JSON.stringify([filename, id, settings.scriptLangs, settings.nativeTemplateLangs]);
  const types = new TypeFiles(filename);
  const wire = native.compileComponent(source, flags, scriptFlags, extrasJson, wishes, answerIsServer, types.load);
  const assembly = readAssembly(new Reader(wire), source, flags);
  const result = toResult(assembly, request);
  // A missing file counts too, since the result changes once it is there.
  if (types.wereAsked) result.dependencies = [...new Set([...types.deps, ...types.missing])];
  if (settings.strict || !isComplete(assembly, result)) require('./leftovers').complete(result, assembly, request);
  return result;
}

/** @type {(assembly: Assembly, result: CompiledComponent) => boolean} */
function isComplete({ descriptor, report, fault, styles }, { template }) {
  if (fault || descriptor.errors.length > 0 || styles.some((style) => style.fault)) return false;
  return report ? report.errors.length + report.tips.length === 0 : !template?.isInCode;
}

/** @type {(assembly: Assembly, request: Request) => CompiledComponent} */
function toResult({ descriptor, module, lang, script, styles }, { source, filename, id, settings }) {
  /** @type {(mappings: string | undefined, names: string[]) => RawSourceMap | undefined} */
  const mapOf = (mappings, names) =>
    settings.flags & Flag.SOURCE_MAP && mappings !== undefined
      ? { version: 3, sources: [filename], sourcesContent: [source], names, mappings }
      : undefined;
  const [block, apart] = [descriptor.scriptSetup ?? descriptor.script, script?.apart];
  const isInCode = block !== null && settings.holdsScript(block);
  const { template } = descriptor;
  return {
    code: module.code,
    map: mapOf(module.mappings, module.names),
    lang: isInCode && lang !== 'other' ? /** @type {CompiledComponent['lang']} */ (lang) : 'js',
    id,
    script:
      block &&
      Object.assign(block, {
        isInCode,
        code: apart ? apart.code || block.content : isInCode ? module.code.slice(0, script?.length) : '',
        map: apart && mapOf(apart.mappings, apart.names),
      }),
    template: template && Object.assign(template, { isInCode: settings.holdsTemplate(template) }),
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

module.exports = { compileComponent, compileRequest };
