'use strict';

const { ScriptFlag, native } = require('../backend/native');
const { expectString } = require('../base/objects');
const { versionFlags } = require('../options/vue-version');
const { Reader } = require('../wire/reader');
const { readRepairs } = require('../wire/repairs');
const { readFault } = require('../wire/script');
const { compilerForPlugins, hasPlugin, pluginFlags } = require('./script-syntax');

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
  const hasJsx = !hasPlugin(plugins, 'typescript') || hasPlugin(plugins, 'jsx');
  const flags = pluginFlags(plugins) | (hasJsx ? ScriptFlag.JSX : 0);
  const reader = new Reader(
    native.rewriteDefault(expectString('The code', code), expectString('The name', name), version, flags),
  );
  const fault = readFault(reader);
  if (!fault) {
    const rewritten = reader.string();
    for (const repair of readRepairs(reader)) project.onRepair?.(repair);
    return rewritten;
  }
  const compilerSfc = compilerForPlugins(fault, plugins, project);
  if (compilerSfc) return compilerSfc.rewriteDefault(code, name, parserPlugins);
  throw fault;
}

module.exports = { rewriteDefault };
