'use strict';

const { Release, ScriptFlag, native } = require('../backend/native');
const { expectString } = require('../base/objects');
const { isBefore, versionFlags } = require('../options/vue-version');
const { Reader } = require('../wire/reader');
const { readFault } = require('../wire/script');
const { compilerSfcFor } = require('./project');
const { compilerThatMayRead, hasPlugin, pluginFlags } = require('./script-syntax');

/**
 * @param {string} code
 * @param {string} name The variable that takes the place of the default export.
 * @param {unknown[] | undefined} parserPlugins
 * @param {import('./project').Project} project
 * @returns {string}
 */
function rewriteDefault(code, name, parserPlugins, project) {
  const plugins = parserPlugins ?? [];
  const version = versionFlags(project.vueVersion);
  if (isBefore(version, Release.V2_7_14)) {
    const compilerSfc = compilerSfcFor(project, undefined, 'rewriteDefault before Vue 2.7.14');
    return compilerSfc.rewriteDefault(code, name, parserPlugins);
  }

  const hasJsx = !hasPlugin(plugins, 'typescript') || hasPlugin(plugins, 'jsx');
  const flags = pluginFlags(plugins) | (hasJsx ? ScriptFlag.JSX : 0);
  const reader = new Reader(
    native.rewriteDefault(expectString('The code', code), expectString('The name', name), version, flags),
  );
  const fault = readFault(reader);
  if (!fault) return reader.string();
  const compilerSfc = compilerThatMayRead(fault, code, { plugins, flags, project });
  if (compilerSfc) return compilerSfc.rewriteDefault(code, name, parserPlugins);
  throw fault;
}

module.exports = { rewriteDefault };
