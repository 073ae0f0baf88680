'use strict';

const { attempt } = require('./attempt');
const { differsOnlyInQuotes, firstDifference, flattensBranch } = require('./difference');
const { stepsFor } = require('./steps');

/** @typedef {import('../../base/objects').Bag} Bag */
/** @typedef {import('./difference').Difference & { isDeliberate?: boolean, note?: string }} Finding */

const CODE = ['render', 'staticRenderFns', 'code'];
const BLOCKS = ['template', 'script', 'scriptSetup', 'styles', 'customBlocks', 'cssVars'];
const SCRIPT = ['content', 'map', 'bindings', 'rewriteDefault'];
const STYLE = ['isBroken'];
const DIAGNOSTICS = ['errors', 'tips', 'printed'];
const FLATTENED_BRANCH =
  'After a v-if with v-html or v-text, Vue prints a branch without its components or directives. vtc-native renders them.';

/** @type {(result: Bag, keys: string[]) => Bag} */
const pick = (result, keys) => Object.fromEntries(keys.map((key) => [key, result[key]]));

/** @param {import('./attempt').Attempt} attempt */
function outcomeOf({ failure, value }) {
  const error = value?.errors?.[0];
  return failure ?? (error ? `reports ${error.msg ?? error}` : 'returns a result');
}

/** Runs both compilers on file after file, and keeps their times. */
class Comparison {
  milliseconds = { ours: 0, theirs: 0 };

  /**
   * @param {import('./find-reference').Reference} reference
   * @param {import('../arguments').Options} options
   */
  constructor(reference, options) {
    this.reference = reference;
    this.options = options;
    /** On Vue 2.6, vtc-native keeps the diagnostics of 2.7. */
    this.comparesDiagnostics = !reference.vueVersion.startsWith('2.6.');
  }

  /** @type {(input: import('../inputs').Input) => Finding[]} */
  compare(input) {
    return stepsFor(input, this.reference, this.options).flatMap((step) => this.#run(step) ?? []);
  }

  /** @type {(step: import('./steps').Step) => Finding | undefined} */
  #run(step) {
    const { name, isServer } = step;
    const [ours, theirs] = [attempt(step.ours), attempt(step.theirs)];
    if (ours.failure?.startsWith('throws') && ours.failure === theirs.failure) return undefined;
    if (ours.failure || theirs.failure) return { where: name, ours: outcomeOf(ours), theirs: outcomeOf(theirs) };
    this.milliseconds.ours += ours.milliseconds;
    this.milliseconds.theirs += theirs.milliseconds;

    const [a, b] = [ours, theirs].map(({ value, printed }) => Object.assign(Object(value), { printed }));
    const differenceIn = (/** @type {string[]} */ keys) => firstDifference(pick(a, keys), pick(b, keys), name);
    const inCode = differenceIn(CODE);
    const elsewhere = differenceIn([...BLOCKS, ...SCRIPT, ...STYLE, ...(this.comparesDiagnostics ? DIAGNOSTICS : [])]);
    if (!inCode || !isServer) return inCode ?? elsewhere;
    const allCode = (/** @type {Bag} */ result) => CODE.flatMap((key) => result[key]).join('\0');
    if (differsOnlyInQuotes(allCode(a), allCode(b))) return elsewhere ?? { ...inCode, isDeliberate: true };
    // This repair changes too much code to prove that nothing else differs.
    return flattensBranch(b.ast) ? { ...inCode, note: FLATTENED_BRANCH } : inCode;
  }
}

module.exports = { Comparison };
