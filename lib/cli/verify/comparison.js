'use strict';

const { attempt } = require('./attempt');
const { firstDifference } = require('./difference');
const { stepsFor } = require('./steps');

/** @typedef {import('./attempt').Attempt} Attempt */
/** @typedef {import('./difference').Difference} Difference */
/** @typedef {Difference & { reasons?: string[] }} Finding It has reasons if it is deliberate. */

const CODE = ['render', 'staticRenderFns', 'code'];
const BLOCKS = ['template', 'script', 'scriptSetup', 'styles', 'customBlocks', 'cssVars'];
const SCRIPT = ['content', 'map', 'bindings', 'rewriteDefault'];
const DIAGNOSTICS = ['errors', 'tips', 'printed'];

/** @type {(attempt: Attempt) => string | undefined} */
function complaintOf({ failure, result }) {
  const error = result.styleError ?? Object(result.errors)[0];
  return failure ?? (error ? `reports ${Object(error).msg ?? error}` : undefined);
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
    const [ours, theirs] = [attempt(step.ours), attempt(step.theirs)];
    if (!ours.failure && !theirs.failure) {
      this.milliseconds.ours += ours.milliseconds;
      this.milliseconds.theirs += theirs.milliseconds;
    }
    const differenceFrom = (/** @type {Attempt} */ other) => this.#difference(step.name, ours, other);
    const difference = differenceFrom(theirs);
    const excuse = difference && step.excuse?.(ours, theirs, (other) => !differenceFrom(other));
    if (!excuse) return difference;
    return differenceFrom(excuse.amended) ?? { ...difference, reasons: excuse.reasons };
  }

  /** @type {(where: string, ours: Attempt, theirs: Attempt) => Difference | undefined} */
  #difference(where, ours, theirs) {
    if (ours.failure && !ours.isHang && ours.failure === theirs.failure) return undefined;
    const [a = 'returns a result', b = 'returns a result'] = [ours, theirs].map(complaintOf);
    if (ours.failure || theirs.failure) return { where, ours: a, theirs: b };
    // The words of a style's error depend on the version of postcss.
    if (!ours.result.styleError !== !theirs.result.styleError)
      return { where: `${where}.isBroken`, ours: a, theirs: b };

    const keys = [...CODE, ...BLOCKS, ...SCRIPT, ...(this.comparesDiagnostics ? DIAGNOSTICS : [])];
    const pick = (/** @type {Attempt} */ { result }) => Object.fromEntries(keys.map((key) => [key, result[key]]));
    const found = firstDifference(pick(ours), pick(theirs), where);
    // The code beside an error is only a stub.
    const isStub = found?.where === `${where}.code` && !complaintOf(ours) !== !complaintOf(theirs);
    return isStub ? { where, ours: a, theirs: b } : found;
  }
}

module.exports = { Comparison };
