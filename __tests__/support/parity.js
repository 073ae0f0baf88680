'use strict';

const ours = require('../..');
const ourSfc = require('../../sfc');
const { difference } = require('./difference');
const { hookedOptions } = require('./modules');
const { observe } = require('./upstream');

const compilers = { ...ours, ...ourSfc };

/** The functions' code. One that stands in for code that does not parse has none. */
function asText({ render, staticRenderFns }) {
  const textOf = (it) => (it.name === 'anonymous' ? String(it) : undefined);
  return { render: textOf(render), staticRenderFns: staticRenderFns.map(textOf) };
}

/**
 * Runs a case, `{ api, source, mode, version, options, hooks, templateOptions }`, and returns all that is
 * compared. For Vue 2.6, that is the generated code and the descriptor.
 */
function run(compiler, { api, source, mode = 'development', version = '2.7.16', options, hooks, templateOptions }) {
  const log = [];
  const all = { ...options, ...hookedOptions(hooks, log), vueVersion: version };
  const call = () => {
    if (api.endsWith('ToFunctions')) return asText(compiler[api](source, all));
    if (api !== 'compileTemplate') return compiler[api](source, all);
    return compiler[api]({ source, filename: 'a.vue', prettify: false, ...templateOptions, compilerOptions: all });
  };
  const { value, printed } = observe(mode, call);
  if (version.startsWith('2.7.') || api === 'parseComponent') return { value, printed, log };
  return { value: { render: value.render, staticRenderFns: value.staticRenderFns } };
}

/** How our result for a case differs from the oracle's, if it does. */
const differenceFrom = (oracle, testCase) => difference(run(compilers, testCase), run(oracle, testCase));

/** A line for each case that differs. `settings` is laid over each case. */
function differences(oracle, cases, settings = {}) {
  if (cases.length === 0) throw new Error('There is nothing to compare.');
  return cases.flatMap((testCase) => {
    const merged = { ...testCase, ...settings, options: { ...testCase.options, ...settings.options } };
    const found = differenceFrom(oracle, merged);
    return found ? [`${testCase.name}: ${found}`] : [];
  });
}

module.exports = { compilers, differenceFrom, differences, run };
