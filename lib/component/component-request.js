'use strict';

const { Flag, ScriptFlag } = require('../backend/native');
const { isProduction } = require('../base/environment');
const { expectString, given, givenCopy, isObject, typeError } = require('../base/objects');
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

/** @param {string} filename */
const hashOf = (filename) => require('crypto').createHash('sha256').update(filename).digest('hex').slice(0, 8);

/** @type {(block: Block, langs: string[] | undefined) => boolean} */
const isAmong = (block, langs) => !langs || langs.includes(given(block, 'lang') ?? '');

/** The options of `compileComponent`, checked. */
class Request {
  /** @param {ComponentOptions} options */
  constructor(options) {
    this.source = expectString('The option "source"', given(options, 'source'));
    const filename = given(options, 'filename');
    this.filename = expectString('The option "filename"', filename ?? 'anonymous.vue');
    this.id = expectString('The option "id"', given(options, 'id') ?? hashOf(this.filename)).replace(/^data-v-/, '');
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
    this.vueVersion = given(options, 'vueVersion') ?? given(theirs, 'vueVersion') ?? vueVersionOf(filename);
    this.compilerOptions = Object.assign(givenCopy(theirs), { vueVersion: this.vueVersion, outputSourceRange: true });
    this.moduleFlags = Flag.EMBEDDED | (given(this.template, 'importAssets') === false ? 0 : Flag.IMPORT_ASSETS);
    this.settings = moduleSettings(
      this.templateOptions(),
      this.compilerOptions,
      this.moduleFlags | (this.ssr ? Flag.SERVER : 0),
    );
  }

  /** Hooks and other compilers are JavaScript, and the rules need to know more than the compiler is told. */
  get isTemplateNative() {
    return !this.strict && !this.settings.hasHooks && !given(this.template, 'compiler');
  }

  /** As `compileTemplate` takes them. */
  templateOptions() {
    const { filename, isProduction, sourceMap } = this;
    return Object.assign(givenCopy(this.template), { filename, isProduction, sourceMap, optimizeSSR: this.ssr });
  }

  /** @param {Block | null} block */
  holdsScript(block) {
    return block !== null && !given(block, 'src') && isAmong(block, this.scriptLangs);
  }

  /** @param {Block | null} block */
  holdsTemplate(block) {
    const isOutOfReach = block && given(block, 'src') && this.scriptLangs && !given(this.template, 'load');
    return block !== null && !isOutOfReach && isAmong(block, this.templateLangs);
  }
}

/** @param {ComponentOptions} options */
function readRequest(options) {
  if (!isObject(options)) throw typeError('The options', 'an object', options);
  return new Request(options);
}

module.exports = { Request, readRequest };
