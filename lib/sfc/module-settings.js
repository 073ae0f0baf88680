'use strict';

const { Flag } = require('../backend/native');
const { isProduction } = require('../base/environment');
const { given } = require('../base/objects');
const { Settings } = require('../options/settings');
const { readAssetOptions } = require('./assets');

/** @typedef {import('../../types/compile-template').SFCTemplateCompileOptions} TemplateOptions */

/**
 * The options of `compileTemplate`, in the form that the addon takes.
 * @param {Omit<TemplateOptions, 'source'>} options
 * @param {TemplateOptions['compilerOptions']} compilerOptions
 * @param {number} flags
 */
function moduleSettings(options, compilerOptions, flags) {
  const [production, prettify] = [given(options, 'isProduction'), given(options, 'prettify')];
  // Vue hands `transpileOptions` to Babel's parser, where only these two plugins add syntax that oxc lacks.
  const transpileOptions = given(options, 'transpileOptions');
  const plugins = transpileOptions ? [given(transpileOptions, 'plugins')].flat(2) : [];
  flags |= Flag.MODULE;
  if (production === undefined ? isProduction() : production) flags |= Flag.PRODUCTION;
  if (prettify === undefined || prettify) flags |= Flag.PRETTIFY;
  if (given(options, 'sourceMap') && !given(options, 'preprocessLang')) flags |= Flag.SOURCE_MAP;
  if (given(options, 'isFunctional')) flags |= Flag.FUNCTIONAL;
  if (given(options, 'isTS') || plugins.includes('typescript')) flags |= Flag.TYPESCRIPT;
  if (plugins.includes('jsx')) flags |= Flag.JSX;
  if (given(options, 'transformAssetUrls')) flags |= Flag.ASSETS;

  const settings = new Settings(compilerOptions, flags, given(options, 'filename'));
  settings.setBindings(given(options, 'bindings'));
  const assets = readAssetOptions(options, settings.flags);
  if (assets) settings.setExtra('assets', assets);
  return settings;
}

module.exports = { moduleSettings };
