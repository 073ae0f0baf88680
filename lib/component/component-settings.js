'use strict';

const { Flag, ScriptFlag } = require('../backend/native');
const { isProduction } = require('../base/environment');
const { given, givenCopy, isObject, typeError } = require('../base/objects');
const { vueVersionOf } = require('../project/vue');
const { moduleSettings } = require('../sfc/module-settings');
const { pluginFlags } = require('../sfc/script-syntax');

/** @typedef {import('../../types/compile-component').ComponentOptions} ComponentOptions */
/** @typedef {import('../../types/compile-component').ComponentTemplateOptions} TemplateOptions */
/** @typedef {import('../../types/component').SFCBlock} Block */

const NONE = Object.freeze({});

/** @type {<T extends object>(name: string, value: T | undefined) => Partial<T>} */
function section(name, value) {
  if (value != null && !isObject(value)) throw typeError(`The option "${name}"`, 'an object', value);
  return value ?? NONE;
}

/** @type {(name: string, value: unknown) => string[] | undefined} */
function langsOf(name, value) {
  if (value === undefined || (Array.isArray(value) && value.every((lang) => typeof lang === 'string'))) return value;
  throw typeError(`The option "partial.${name}"`, 'an array of strings', value);
}

/** @type {(block: Block, langs: string[] | undefined) => boolean} */
const isAmong = (block, langs) => !langs || langs.includes(given(block, 'lang') ?? '');

/** The options of `compileComponent` that many files can share, checked. */
class ComponentSettings {
  /** @param {Omit<ComponentOptions, 'source' | 'id'>} options The `filename` only tells which Vue is meant. */
  constructor(options) {
    this.isProduction = Boolean(given(options, 'isProduction') ?? isProduction());
    this.sourceMap = Boolean(given(options, 'sourceMap'));
    this.ssr = Boolean(given(options, 'ssr'));
    this.strict = Boolean(given(options, 'strict'));

    const partial = given(options, 'partial');
    this.scriptLangs = partial
      ? langsOf('scriptLangs', given(section('partial', partial), 'scriptLangs') ?? null)
      : undefined;
    this.templateLangs = partial ? langsOf('templateLangs', given(partial, 'templateLangs')) : undefined;

    /** @type {unknown[]} */
    this.plugins = given(section('script', given(options, 'script')), 'babelParserPlugins') ?? [];
    this.scriptFlags = pluginFlags(this.plugins) | (this.isProduction ? ScriptFlag.PRODUCTION : 0);

    /** @type {TemplateOptions} */
    this.template = section('template', given(options, 'template'));
    const theirs = section('template.compilerOptions', given(this.template, 'compilerOptions'));
    /** @type {string} */
    this.vueVersion =
      given(options, 'vueVersion') ?? given(theirs, 'vueVersion') ?? vueVersionOf(given(options, 'filename'));
    this.compilerOptions = Object.assign(givenCopy(theirs), { vueVersion: this.vueVersion, outputSourceRange: true });
    this.moduleFlags = Flag.EMBEDDED | (given(this.template, 'importAssets') === false ? 0 : Flag.IMPORT_ASSETS);

    const flags = this.moduleFlags | (this.ssr ? Flag.SERVER : 0);
    const ofTemplate = moduleSettings(this.templateOptions(), this.compilerOptions, flags);
    this.flags = ofTemplate.flags;
    this.extrasJson = ofTemplate.extrasJson;
    // Hooks and other compilers are JavaScript, and the rules need to know more than the compiler is told.
    const isTemplateNative = !this.strict && !ofTemplate.hasHooks && !given(this.template, 'compiler');
    this.nativeTemplateLangs = isTemplateNative ? this.templateLangs : [];
  }

  /** As `compileTemplate` takes them. */
  templateOptions() {
    const { isProduction, sourceMap } = this;
    return Object.assign(givenCopy(this.template), { isProduction, sourceMap, optimizeSSR: this.ssr });
  }

  /** @param {Block} block */
  holdsScript(block) {
    return !given(block, 'src') && isAmong(block, this.scriptLangs);
  }

  /** @param {Block} block */
  holdsTemplate(block) {
    const isOutOfReach = given(block, 'src') && this.scriptLangs && !given(this.template, 'load');
    return !isOutOfReach && isAmong(block, this.templateLangs);
  }
}

module.exports = { ComponentSettings };
