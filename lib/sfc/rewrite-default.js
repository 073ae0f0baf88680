'use strict';

const { Release, ScriptFlag, native } = require('../backend/native');
const { expectString } = require('../base/objects');
const { isBefore, versionFlags } = require('../options/vue-version');
const { Reader } = require('../wire/reader');
const { readFault } = require('../wire/script');
const { compilerSfcFor } = require('./project');
const { asksForForeignSyntax, hasPlugin } = require('./script-syntax');

/**
 * @param {string} code
 * @param {string} name The variable that takes the place of the default export.
 * @param {unknown[] | undefined} parserPlugins
 * @param {import('./project').Project} project
 * @returns {string}
 */
function rewriteDefault(code, name, parserPlugins, project) {
  const plugins = parserPlugins ?? [];
  const leaveToVue = (/** @type {string} */ purpose) =>
    compilerSfcFor(project, undefined, purpose).rewriteDefault(code, name, parserPlugins);
  const version = versionFlags(project.vueVersion);
  if (isBefore(version, Release.V2_7_14)) return leaveToVue('rewriteDefault before Vue 2.7.14');

  const isTypeScript = hasPlugin(plugins, 'typescript');
  const flags =
    (isTypeScript ? ScriptFlag.TYPESCRIPT : 0) | (!isTypeScript || hasPlugin(plugins, 'jsx') ? ScriptFlag.JSX : 0);
  const reader = new Reader(
    native.rewriteDefault(expectString('The code', code), expectString('The name', name), version, flags),
  );
  const fault = readFault(reader);
  if (!fault) return reader.string();
  if (asksForForeignSyntax(plugins)) return leaveToVue('the syntax of these parser plugins');
  throw fault;
}

module.exports = { rewriteDefault };
