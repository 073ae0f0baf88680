'use strict';

const { captureConsole } = require('../../base/capture-console');
const { compile, ssrCompile } = require('../../compiler/compile');
const { Component, RenderError } = require('../../component/component');
const { findProblems } = require('../../component/problems');
const { versionFlags } = require('../../options/vue-version');
const { exitCode } = require('../exit');
const { STANDARD_INPUT, forEachInput } = require('../inputs');
const { printProblems } = require('../print-problems');
const { count, fileLabel } = require('../words');

/** @typedef {import('../arguments').Options} Options */

/** @param {{ render: string, staticRenderFns: string[] }} result */
function codeAsScript({ render, staticRenderFns }) {
  const statics = staticRenderFns.map((body) => `\n  function () {\n    ${body}\n  },`).join('');
  return `var render = function () {\n  ${render}\n}\nvar staticRenderFns = [${statics && `${statics}\n`}]`;
}

/**
 * Without the two links that lead back up: `parent`, and the first branch of a `v-if`, which is its own element.
 * @param {unknown} ast
 */
function astAsJson(ast) {
  const elements = new Set();
  /** @type {(key: string, value: { type?: unknown } | undefined) => unknown} */
  const replacer = (key, value) => {
    if (value?.type !== 1) return value;
    if (key === 'parent') return undefined;
    if (key === 'block' && elements.has(value)) return '[Circular]';
    elements.add(value);
    return value;
  };
  return JSON.stringify(ast ?? null, replacer, 2);
}

/**
 * Nothing if a template language's engine rejects the template.
 * @type {(component: Component, options: Options) => string | undefined}
 */
function output(component, { ast, ssr, whitespace }) {
  try {
    const html = component.html();
    if (html === undefined) throw new Error('no template in this file');
    const options = { eraseTypes: component.mayHaveTypes, vueVersion: component.vueVersion, whitespace };
    const { value } = captureConsole(() => (ssr ? ssrCompile : compile)(html, options));
    return ast ? astAsJson(value.ast) : codeAsScript(value);
  } catch (error) {
    if (error instanceof RenderError) return undefined;
    throw error;
  }
}

/** @type {(paths: string[], options: Options, terminal: import('../terminal').Terminal) => Promise<number>} */
async function run(paths, options, terminal) {
  if (paths.length === 0 && process.stdin.isTTY) throw new Error('Name a file to compile, or pipe a template in.');
  // Refuses an unsupported Vue once, and not for each file.
  versionFlags(options.vueVersion);
  let errors = 0;
  const skipped = await forEachInput(paths.length > 0 ? paths : [STANDARD_INPUT], terminal, (input, total) => {
    const component = new Component(input, options.vueVersion);
    const problems = findProblems(component, options);
    errors += problems.filter(({ severity }) => severity === 'error').length;
    printProblems(component, problems, terminal.err);
    const text = output(component, options);
    if (text !== undefined) terminal.out.print(total > 1 ? `// ${fileLabel(input.file)}\n${text}\n` : text);
  });
  if (skipped.length > 1) terminal.err.print(`${count(skipped.length, 'file')} skipped.`);
  return exitCode(errors, skipped.length);
}

module.exports = { run };
