'use strict';

const { settingsOf } = require('./settings');

/**
 * @typedef {object} JestConfig
 * @property {string} rootDir
 * @property {string} [cacheDirectory]
 * @property {string} [testRunner]
 * @property {Record<string, unknown>} [globals]
 * @property {[pattern: string, replacement: string | string[]][]} [moduleNameMapper]
 * @property {string[]} [moduleFileExtensions]
 * @property {string[]} [modulePaths]
 * @property {[pattern: string, ...rest: unknown[]][]} [transform]
 */

/**
 * @typedef {object} JestOptions
 * @property {JestConfig} [config]
 * @property {string} [configString]
 * @property {boolean} [instrument]
 * @property {boolean} [supportsStaticESM]
 */

/**
 * What follows the source and the file's name. From Jest 27 that is one object. Before, the configuration comes first:
 * as an object to `process`, and as text to `getCacheKey`.
 * @typedef {[options: JestOptions] | [config: JestConfig | string, options?: JestOptions]} JestArguments
 */

/**
 * @typedef {object} Transformer One that follows the interface of the running Jest.
 * @property {(code: string, file: string, ...rest: JestArguments) => string | import('./source-map').Output} process
 * @property {(code: string, file: string, ...rest: JestArguments) => string} [getCacheKey]
 */

/** @type {(argument: JestConfig | JestOptions) => argument is JestConfig} */
const isConfig = (argument) => !('config' in argument);

/** One request of Jest's, in the same terms for every version. */
class Call {
  /**
   * @param {string} source
   * @param {string} file
   * @param {JestArguments} rest
   */
  constructor(source, file, [first, second]) {
    /** @type {JestOptions} */
    let options;
    if (typeof first !== 'object') options = { ...second, configString: first };
    else options = isConfig(first) ? { ...second, config: first } : first;
    if (!options.config) throw new Error('vtc-native/jest needs Jest 24 or later.');

    this.source = source;
    this.file = file;
    this.config = options.config;
    this.configString = options.configString ?? '';
    this.isBeforeJest27 = options !== first;
    this.isEsm = Boolean(options.supportsStaticESM);
    this.instrument = Boolean(options.instrument);
    /** For the transformers of blocks. Jest instruments the whole module afterwards. */
    this.options = { ...options, rootDir: this.config.rootDir, instrument: false };
  }

  get settings() {
    return settingsOf(this.config);
  }

  /** What vue-jest shows the transformers of styles and custom blocks as `config`. */
  get shownConfig() {
    return this.isBeforeJest27 ? this.config : this.options;
  }

  /** @param {Call} other */
  asksTheSameAs({ source, config, isEsm }) {
    return source === this.source && config === this.config && isEsm === this.isEsm;
  }

  /** @type {(transformer: Transformer, code: string) => import('./source-map').Output} */
  process(transformer, code) {
    const result = this.isBeforeJest27
      ? transformer.process(code, this.file, this.config, this.options)
      : transformer.process(code, this.file, this.options);
    return typeof result === 'string' ? { code: result } : result;
  }

  /** @param {Transformer} transformer */
  keyOf(transformer) {
    const { source, file, configString, options } = this;
    return this.isBeforeJest27
      ? transformer.getCacheKey?.(source, file, configString, options)
      : transformer.getCacheKey?.(source, file, { ...options, configString });
  }
}

module.exports = { Call };
