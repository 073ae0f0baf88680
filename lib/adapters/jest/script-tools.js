'use strict';

// The tools that turn a script into JavaScript for Jest. All are the project's own, and load when they first run.

const path = require('path');
const { packageOf, resolveFrom } = require('../../project/packages');
const { ScriptFault } = require('./failure');
const { pathInSetting } = require('./settings');
const { userTransformer } = require('./user-transformers');

/** @typedef {import('./call').Call} Call */
/** @typedef {import('./call').Transformer} Transformer */
/** @typedef {import('./source-map').Output} Output */

/**
 * @typedef {object} Tool
 * @property {(code: string) => Output} run
 * @property {() => string} key Changes with the tool's version and settings.
 * @property {string[]} [files] Others that it is made of.
 */

/** @type {(lang: string, call: Call) => Tool[]} In the order in which they run. */
function toolsFor(lang, call) {
  const theirs = userTool(lang, call);
  if (theirs) return [theirs];
  const babel = () => (call.settings.babelConfig === false ? [] : [asTool(babelJestFor(call), call)]);
  if (/^coffee(script)?$/.test(lang)) return [coffeeScript(call), ...babel()];
  if (!/^(tsx?|typescript)$/.test(lang)) return babel();
  const typeScript = require('./typescript').typeScript(projectPackage('typescript', call), lang, call);
  const forJavaScript = userTool('js', call);
  return [typeScript, ...(forJavaScript ? [forJavaScript] : babel())];
}

/** @type {(lang: string, call: Call) => Tool | undefined} */
function userTool(lang, call) {
  /** @type {import('./user-transformers').UserTransformer<Transformer> | undefined} */
  const found = userTransformer(lang, call, ['process']);
  return found && { ...asTool(found.methods, call), files: found.files };
}

/** @type {(transformer: Transformer, call: Call) => Tool} */
const asTool = (transformer, call) => ({
  key: () => call.keyOf(transformer) ?? '',
  run(code) {
    try {
      return call.process(transformer, code);
    } catch (error) {
      throw ScriptFault.fromBabel(error, call.file) ?? error;
    }
  },
});

/** @type {(name: string, call: Call) => import('../../project/packages').Package} */
function projectPackage(name, { config, file }) {
  // babel-jest comes with Jest, and a strict package manager keeps it there.
  const folders = [config.rootDir, path.dirname(file), process.cwd(), path.dirname(config.testRunner ?? file)];
  const entry = resolveFrom(name, folders);
  const found = entry && packageOf(entry);
  if (found) return found;
  throw new Error(`${path.relative('', file)} needs the package "${name}", which is not installed.`);
}

/** @typedef {{ _compact?: boolean }} BabelNode Babel marks its helper functions so. */

/**
 * A Babel plugin. The map leads a helper to the line before it, where coverage would count its branches.
 * @param {{ types: { addComment(node: BabelNode, place: string, text: string): void } }} babel
 */
const hideHelpers = ({ types }) => ({
  visitor: {},
  /** @param {{ ast: { program: { body: BabelNode[] } } }} file */
  post({ ast }) {
    for (const node of ast.program.body) if (node._compact) types.addComment(node, 'leading', ' istanbul ignore next ');
  },
});

/** @type {WeakMap<import('./call').JestConfig, Transformer>} */
const babelJests = new WeakMap();

/** @type {(call: Call) => Transformer} */
function babelJestFor(call) {
  const { config, settings } = call;
  const known = babelJests.get(config);
  if (known) return known;
  const setting = settings.babelRcFile ? 'babelRcFile' : 'babelConfig';
  const given = settings[setting];
  /** @type {{ extends?: string, plugins?: unknown[] }} */
  const options =
    typeof given === 'string' ? { extends: pathInSetting(setting, given, config, ['.js']) } : { ...Object(given) };
  const plugins = [...(options.plugins ?? []), hideHelpers];
  const exported = require(projectPackage('babel-jest', call).directory);
  const babelJest = (exported.default ?? exported).createTransformer({ ...options, plugins });
  babelJests.set(config, babelJest);
  return babelJest;
}

/** @type {(call: Call) => Tool} */
function coffeeScript(call) {
  const { directory, version } = projectPackage('coffeescript', call);
  return {
    key: () => version,
    run(code) {
      try {
        // It drops carriage returns itself, and then miscounts columns.
        const { js, v3SourceMap } = require(directory).compile(code.replace(/\r\n/g, '\n'), {
          bare: true,
          sourceMap: true,
        });
        return { code: js, map: v3SourceMap };
      } catch (error) {
        throw ScriptFault.fromCoffeeScript(error) ?? error;
      }
    },
  };
}

module.exports = { toolsFor };
