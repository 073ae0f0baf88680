'use strict';

// From a component to a module for Jest. Only the script goes through Babel: render code runs as it is.

const path = require('path');
const { debug } = require('../../base/debug');
const { withSlashes } = require('../../base/paths');
const { parseComponent } = require('../../compiler/parse-component');
const { compileComponent } = require('../../component/compile-component');
const { describe } = require('../../component/problem');
const { findPackage } = require('../../project/packages');
const { vueVersionOf } = require('../../project/vue');
const { rewriteDefault } = require('../../sfc/rewrite-default');
const { digest } = require('../shared/options');
const { attachCssModules, attachCustomBlocks, attachRender, declareOptions } = require('./ending');
const { failure } = require('./failure');
const { loadSrc } = require('./locate');
const { transformScript } = require('./script');
const { join } = require('./source-map');

/** @typedef {import('./call').Call} Call */
/** @typedef {import('./cache-key').Inputs} Inputs */
/** @typedef {import('./source-map').Part} Part */
/** @typedef {{ strict: boolean, sourceMap: boolean }} Options */
/** @typedef {{ code: string, map: object, inputs: Inputs, warnings: string[] }} Module */

/** @type {(call: Call, options: Options) => Module} */
function transform(call, { strict, sourceMap }) {
  const component = compileComponent({ ...componentOptions(call), strict });
  const { script, template, styles, customBlocks, errors, tips } = component;
  if (errors.length > 0) throw failure(errors);

  /** @type {Inputs} */
  const inputs = { files: [...component.dependencies] };
  const engine = template?.lang && findPackage(template.lang, path.dirname(call.file));
  if (engine) inputs.files.push(path.join(engine.directory, 'package.json'));
  const isFunctional = call.settings.templateCompiler?.isFunctional ?? Boolean(template?.attrs.functional);
  const hasCssModules = styles.some((style) => style.module);

  const [main, exported] = withDefaultExport(script ? transformScript(script, call, inputs) : undefined, call);
  const ending = [
    declareOptions(exported),
    template ? attachRender(isFunctional) : '',
    hasCssModules ? attachCssModules(require('./css-modules').cssModulesOf(styles, call, inputs)) : '',
    ...attachCustomBlocks(customBlocks, call, inputs),
  ];
  const render = { code: component.code, map: sourceMap ? component.map : undefined };
  // The ending is a block, so that its names are not the script's.
  const parts = [main, { code: ';' }, render, { code: `;{\n${ending.filter(Boolean).join('\n')}\n}` }];
  return { ...join(parts, call.file), inputs, warnings: strict ? tips.map(describe) : [] };
}

/** @type {(call: Call) => import('../../../types/compile-component').ComponentOptions} */
function componentOptions(call) {
  const { source, file, config, settings } = call;
  const { isProduction, optimizeSSR, ...template } = settings.templateCompiler ?? {};
  const { id, isProd, babelParserPlugins } = settings.compilerOptions ?? {};
  const vueVersion = vueVersionOf(file, config.rootDir);
  debug(`jest: compiling ${path.relative('', file)} for Vue ${vueVersion}`);
  const lang = parseComponent(source, { vueVersion }).template?.lang;
  // Node 14 lacks `||=`, and the Babel that an old Jest instruments with may lack `?.` too.
  const lowerSyntax = call.isBeforeJest27 || parseInt(process.versions.node, 10) < 15;
  return {
    source,
    filename: file,
    // The names of CSS variables get into snapshots, so they are the same on every machine.
    id: id ?? digest([withSlashes(path.relative(config.rootDir, file))]).slice(0, 8),
    isProduction: isProduction ?? isProd,
    ssr: optimizeSSR,
    sourceMap: true,
    vueVersion,
    script: { babelParserPlugins },
    template: {
      transformAssetUrls: false,
      // Without a doctype, Pug gives a bare attribute its name for a value, which snapshots have recorded.
      preprocessOptions: lang ? { doctype: undefined, ...Object(settings[lang]) } : undefined,
      ...template,
      compilerOptions: { lowerSyntax, ...template.compilerOptions },
      importAssets: call.isEsm,
      load: (src) => loadSrc(src, call, ['html']),
    },
    partial: { scriptLangs: [] },
  };
}

/** With `const` and `=` it is as long as `export default`, so the script's map stays right. */
const MAIN = '_sfc_c';

/** @type {(script: Part | undefined, call: Call) => [module: Part, defaultExport: string]} */
function withDefaultExport(script, { isEsm }) {
  if (!isEsm) {
    const empty = { code: "Object.defineProperty(exports, '__esModule', { value: true }).default = {};" };
    return [script ?? empty, 'module.exports.default || module.exports'];
  }
  const code = rewriteDefault(script?.code ?? '', MAIN, [], { vueVersion: '2.7.16', loadCompilerSfc: () => undefined });
  return [{ code: `${code}\n;export default ${MAIN};`, map: script?.map }, MAIN];
}

module.exports = { transform };
