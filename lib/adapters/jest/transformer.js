'use strict';

const { readOptions } = require('../shared/options');
const { keyOf } = require('./cache-key');
const { Call } = require('./call');

/** @typedef {import('./call').JestArguments} JestArguments */
/** @typedef {import('./transform').Module} Module */

/** @param {unknown} [given] The second item of the entry in Jest's `transform`. */
function createTransformer(given) {
  const options = readOptions('vtc-native/jest', given);
  /** @type {(call: Call) => Module} A run from a warm cache does not load the compiler. */
  const transform = (call) => require('./transform').transform(call, options);
  /** @type {Map<string, { call: Call, module: Module }>} Made for the sake of a key, until Jest asks for them. */
  const waiting = new Map();

  return {
    /** @type {(source: string, file: string, ...rest: JestArguments) => string} */
    getCacheKey(source, file, ...rest) {
      const call = new Call(source, file, rest);
      waiting.delete(file);
      return keyOf(call, options, () => {
        const module = transform(call);
        waiting.set(file, { call, module });
        return module.inputs;
      });
    },

    /** @type {(source: string, file: string, ...rest: JestArguments) => Pick<Module, 'code' | 'map'>} */
    process(source, file, ...rest) {
      const [call, made] = [new Call(source, file, rest), waiting.get(file)];
      waiting.delete(file);
      const { code, map, warnings } = made?.call.asksTheSameAs(call) ? made.module : transform(call);
      for (const warning of warnings) console.warn(warning);
      return { code, map };
    },
  };
}

module.exports = { createTransformer };
