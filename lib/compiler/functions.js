'use strict';

const { generateCodeFrame } = require('./code-frame');
const { Compilation } = require('./compilation');
const { printTip, printWarning } = require('../base/console');
const { FunctionCache } = require('./function-cache');
const { Flag } = require('../backend/native');
const { expectString, given, givenEntries, own } = require('../base/objects');
const { Settings, badOption } = require('../options/settings');

/** @typedef {import('../wire/diagnostics').Message} Message */
/** @typedef {import('../../types/results').CompiledResultFunctions} Functions */
/** @typedef {(message: string, vm?: object) => void} Warn */

const noop = () => {};

/** @param {'client' | 'server'} target */
function toFunctions(target) {
  /** @type {FunctionCache<Functions>} */
  const cache = new FunctionCache();

  /**
   * @param {string} template
   * @param {import('../../types/options').CompileToFunctionsOptions} [options]
   * @param {object} [vm] The component to name in reports.
   */
  return function compileToFunctions(template, options, vm) {
    const source = expectString('The template', template);
    const warn = (options && given(options, 'warn')) || printWarning;
    if (typeof warn !== 'function') throw badOption('warn', 'a function', warn);
    const others = options && Object.fromEntries(givenEntries(options).filter(([key]) => key !== 'warn'));
    const settings = new Settings(others, target === 'server' ? Flag.SERVER : 0);
    return cache.obtain(source, settings, () => build(source, settings, warn, vm));
  };
}

/** @type {(source: string, settings: Settings, warn: Warn, vm?: object) => Functions} */
function build(source, settings, warn, vm) {
  const { code, report } = new Compilation(source, settings);
  const { errors, tips } = report;
  const isReported = settings.flags & Flag.DIAGNOSE || report.wasRefused;
  if (isReported && settings.outputSourceRange) {
    for (const error of /** @type {Message[]} */ (errors)) {
      const frame = generateCodeFrame(source, own(error, 'start'), own(error, 'end'));
      warn(`Error compiling template:\n\n${error.msg}\n\n${frame}`, vm);
    }
    for (const tip of /** @type {Message[]} */ (tips)) printTip(tip.msg, vm);
  } else if (isReported) {
    const list = errors.map((error) => `- ${error}\n`).join('');
    if (list) warn(`Error compiling template:\n\n${source}\n\n${list}`, vm);
    for (const tip of /** @type {string[]} */ (tips)) printTip(tip, vm);
  }

  /** @type {string[]} */
  const failures = [];
  const [render, ...staticRenderFns] = code.map((body) => {
    try {
      return new Function(body);
    } catch (error) {
      failures.push(`${error} in\n\n${body}\n`);
      return noop;
    }
  });
  if (isReported && errors.length === 0 && failures.length > 0) {
    warn(`Failed to generate render function:\n\n${failures.join('\n')}`, vm);
  }
  return /** @type {Functions} */ ({ render, staticRenderFns });
}

module.exports = { toFunctions };
