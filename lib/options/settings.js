'use strict';

const { isProduction } = require('../base/environment');
const { Flag, Hook } = require('../backend/native');
const { given, givenEntries, isAmbient, isObject, typeError } = require('../base/objects');
const { versionFlags } = require('./vue-version');

/** @typedef {import('../../types/options').CompilerModule} CompilerModule */
/** @typedef {import('../../types/compile-template').SFCTemplateCompileOptions['compilerOptions'] & {}} Options */
/**
 * `Extras` of `src/protocol/settings.rs`.
 * @typedef {object} Extras
 * @property {string[]} [delimiters]
 * @property {string} [staticKeys]
 * @property {[name: string, kind: string][]} [bindings]
 * @property {string[]} [members]
 * @property {'unseen' | { file: string }} [owner]
 * @property {string} [scopeId]
 * @property {string[]} [directives]
 * @property {AssetOptions} [assets]
 */
/**
 * `AssetOptions` of `src/options.rs`.
 * @typedef {{ tags: [tag: string, attributes: string[]][], base: string[] | null, includeAbsolute: boolean }} AssetOptions
 */

/** @type {[keyof CompilerModule, number][]} */
const MODULE_HOOKS = [
  ['preTransformNode', Hook.PRE_TRANSFORM],
  ['transformNode', Hook.TRANSFORM],
  ['postTransformNode', Hook.POST_TRANSFORM],
  ['genData', Hook.GEN_DATA],
  ['transformCode', Hook.TRANSFORM_CODE],
];

/** @type {Map<keyof Options, number>} */
const PREDICATES = new Map([
  ['isReservedTag', Hook.IS_RESERVED_TAG],
  ['isUnaryTag', Hook.IS_UNARY_TAG],
  ['canBeLeftOpenTag', Hook.CAN_BE_LEFT_OPEN_TAG],
  ['isPreTag', Hook.IS_PRE_TAG],
  ['mustUseProp', Hook.MUST_USE_PROP],
  ['getTagNamespace', Hook.GET_TAG_NAMESPACE],
]);

const never = () => false;
const always = () => true;

/** @type {(name: string, expected: string, value: unknown) => TypeError} */
const badOption = (name, expected, value) => typeError(`The option "${name}"`, expected, value);

/** A caller's compiler options, checked and in the form that the addon takes. */
class Settings {
  /**
   * @param {Options | null | undefined} options
   * @param {number} flags
   * @param {unknown} [filename] The component's, if the options do not have it.
   */
  constructor(options, flags, filename) {
    if (typeof options === 'string') throw typeError('The options', 'an object', options);
    this.options = options;
    this.flags = flags;
    /** Asked for, though Vue gives ranges only outside production. */
    this.outputSourceRange = false;
    /** The union of the bits in `functions`. */
    this.hooks = 0;
    /** @type {{ hook: number, run: Function }[]} */
    this.functions = [];
    /** @type {Map<string, Function> | undefined} */
    this.directives = undefined;
    /** @type {Extras | undefined} What does not fit in a flag. */
    this.extras = undefined;
    this.#read(options, filename);
  }

  get hasHooks() {
    return this.hooks !== 0 || this.directives !== undefined;
  }

  get extrasJson() {
    return this.extras ? JSON.stringify(this.extras) : '';
  }

  /** @type {<Key extends keyof Extras>(key: Key, value: Extras[Key]) => void} */
  setExtra(key, value) {
    if (!this.extras) this.extras = {};
    this.extras[key] = value;
  }

  /** @param {unknown} bindings What `compileScript` found. Only `<script setup>` names matter. */
  setBindings(bindings) {
    if (bindings && !isObject(bindings)) throw badOption('bindings', 'an object', bindings);
    if (this.flags & Flag.STRICT) this.setExtra('members', Object.keys(bindings || {}));
    if (isObject(bindings) && given(bindings, '__isScriptSetup') !== false) {
      /** @type {Extras['bindings']} */
      const declared = [];
      for (const name in bindings) {
        const kind = bindings[name];
        if (typeof kind === 'string' && kind.startsWith('setup') && !isAmbient(bindings, name))
          declared.push([name, kind]);
      }
      this.setExtra('bindings', declared);
    } else if (this.extras) {
      this.extras.bindings = undefined;
    }
  }

  /** @type {(options: Options | null | undefined, filename: unknown) => void} */
  #read(options, filename) {
    let whitespace, preserveWhitespace, vueVersion, bindings, componentSource;
    // A key that is present overrides the default even if its value is undefined, as in Vue.
    for (const name in options) {
      const key = /** @type {keyof Options} */ (name);
      if (isAmbient(options, key)) continue;
      const value = options[key];
      if (key === 'whitespace') whitespace = value;
      else if (key === 'preserveWhitespace') preserveWhitespace = value;
      else if (key === 'vueVersion') vueVersion = value;
      else if (key === 'bindings') bindings = value;
      else if (key === 'componentSource') componentSource = value;
      else if (key === 'filename') filename = filename ?? value;
      else this.#readOne(key, value);
    }
    if (bindings) this.setBindings(bindings);
    if (componentSource !== undefined && this.flags & Flag.STRICT) this.#readOwner(componentSource);
    if (whitespace && typeof whitespace !== 'string')
      throw badOption('whitespace', '"preserve" or "condense"', whitespace);
    if (whitespace === 'condense') this.flags |= Flag.CONDENSE;
    else if (!whitespace && preserveWhitespace === false) this.flags |= Flag.DROP_WHITESPACE;
    this.flags |= versionFlags(vueVersion, filename);
    if (this.flags & Flag.STRICT || !isProduction()) {
      this.flags |= Flag.DIAGNOSE | (this.outputSourceRange ? Flag.RANGES : 0);
    }
  }

  /** @type {(key: keyof Options, value: unknown) => void} */
  #readOne(key, value) {
    switch (key) {
      case 'outputSourceRange':
        this.outputSourceRange = Boolean(value);
        return;
      case 'strict':
        return this.#setFlag(Flag.STRICT, value);
      case 'eraseTypes':
        return this.#setFlag(Flag.ERASE_TYPES, value);
      case 'lowerSyntax':
        return this.#setFlag(Flag.LOWER_SYNTAX, value);
      case 'comments':
        return this.#setFlag(Flag.COMMENTS, value);
      case 'optimize':
        return this.#setFlag(Flag.SKIP_OPTIMIZER, value === false);
      case 'expectHTML':
        return this.#setFlag(Flag.EXPLICIT_END_TAGS, !value);
      case 'shouldDecodeNewlines':
        return this.#setFlag(Flag.DECODE_NEWLINES, value);
      case 'shouldDecodeNewlinesForHref':
        return this.#setFlag(Flag.DECODE_NEWLINES_IN_HREF, value);
      case 'staticKeys':
        return this.setExtra(key, String(value || ''));
      case 'scopeId':
        if (value && this.flags & Flag.SERVER) this.setExtra(key, String(value));
        return;
      case 'delimiters':
        if (value) this.#readDelimiters(value);
        return;
      case 'modules':
        if (value) this.#readModules(Array.isArray(value) ? value : [value]);
        return;
      case 'directives':
        if (value) this.#readDirectives(value);
        return;
    }
    const predicate = PREDICATES.get(key);
    if (predicate) this.#addHook(predicate, value || never, key);
  }

  /** @type {(flag: number, isOn: unknown) => void} */
  #setFlag(flag, isOn) {
    if (isOn) this.flags |= flag;
  }

  /** @type {(hook: number, run: unknown, name: string) => void} */
  #addHook(hook, run, name) {
    if (typeof run !== 'function') throw badOption(name, 'a function', run);
    this.hooks |= hook;
    this.functions.push({ hook, run });
  }

  /** @param {unknown} source */
  #readOwner(source) {
    if (source !== null && typeof source !== 'string') throw badOption('componentSource', 'a string or null', source);
    this.setExtra('owner', source === null ? 'unseen' : { file: source });
  }

  /** @param {unknown} delimiters */
  #readDelimiters(delimiters) {
    const pair = Array.isArray(delimiters) ? delimiters.slice(0, 2) : [];
    if (pair.length < 2 || pair.some((delimiter) => typeof delimiter !== 'string')) {
      throw new TypeError('The option "delimiters" must be an array of two strings, such as ["[[", "]]"].');
    }
    this.setExtra('delimiters', pair);
  }

  /** @param {(CompilerModule | false)[]} modules */
  #readModules(modules) {
    for (const module of modules) {
      // `[isProduction && module]` leaves a `false`.
      if (module === false) continue;
      if (!isObject(module) && typeof module !== 'function') throw badOption('modules', 'an array of objects', module);
      for (const [name, hook] of MODULE_HOOKS) {
        const run = given(module, name);
        if (run) this.#addHook(hook, run, `modules[].${name}`);
      }
    }
  }

  /** @param {unknown} directives */
  #readDirectives(directives) {
    if (!isObject(directives)) throw badOption('directives', 'an object of functions', directives);
    for (const [name, run] of givenEntries(directives)) {
      if (run && typeof run !== 'function') throw badOption(`directives.${name}`, 'a function', run);
      // With no function, even a built-in directive is left to the runtime.
      if (!this.directives) this.directives = new Map();
      this.directives.set(name, typeof run === 'function' ? run : always);
    }
    if (this.directives) this.setExtra('directives', [...this.directives.keys()]);
  }
}

module.exports = { MODULE_HOOKS, PREDICATES, Settings, badOption };
