'use strict';

/** @type {{ parseArgs: typeof import('util').parseArgs }} Node's own, which it has only since 16.17. */
// @ts-expect-error The package has no types.
const { parseArgs } = require('@pkgjs/parseargs');
const { numbersOf } = require('../project/releases');
const { messageOf } = require('./words');

/**
 * @typedef {object} Options
 * @property {boolean} [ast]
 * @property {boolean} [color]
 * @property {string} [compiler]
 * @property {boolean} [help]
 * @property {string[]} [ignore]
 * @property {boolean} [json]
 * @property {number} [maxWarnings]
 * @property {boolean} [ssr]
 * @property {boolean} [version]
 * @property {string} [vueVersion]
 * @property {'preserve' | 'condense'} [whitespace]
 */

const OPTIONS = /** @type {const} */ ({
  ast: { type: 'boolean' },
  color: { type: 'boolean' },
  compiler: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  ignore: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  'max-warnings': { type: 'string' },
  'no-color': { type: 'boolean' },
  ssr: { type: 'boolean' },
  version: { type: 'boolean', short: 'v' },
  'vue-version': { type: 'string' },
  whitespace: { type: 'string' },
});

const SHARED_OPTIONS = ['color', 'no-color'];
const OPTIONS_BY_COMMAND = new Map([
  ['doctor', ['json']],
  ['verify', ['compiler', 'ssr', 'whitespace']],
  ['check', ['ignore', 'json', 'max-warnings', 'ssr', 'vue-version', 'whitespace']],
  ['compile', ['ast', 'ssr', 'vue-version', 'whitespace']],
]);

const usageError = (/** @type {string} */ message) => new Error(`${message}\nRun "vtc-native --help" for usage.`);

/** @param {string[]} args */
function tokenize(args) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node goes on with advice about "--" that seldom applies.
    throw usageError(messageOf(error).replace(/ To specify a positional.*/s, ''));
  }
}

/** @type {(args: string[]) => { command: string, paths: string[], options: Options }} */
function readArguments(args) {
  const { values, positionals } = tokenize(args);
  const [command, ...paths] = positionals;
  const limit = values['max-warnings'];
  /** @type {string[] | undefined} */
  const lists = values.ignore;
  const options = {
    ...values,
    color: values['no-color'] ? false : values.color,
    ignore: lists?.flatMap((names) => names.split(',').map((name) => name.trim())),
    maxWarnings: limit === undefined ? undefined : Number(limit),
    vueVersion: values['vue-version'],
  };
  if (command === 'help') options.help = true;
  if (options.help || options.version) return { command, paths, options };

  const allowed = OPTIONS_BY_COMMAND.get(command);
  if (!allowed) {
    throw usageError(
      `${command ? `Unknown command "${command}". Use` : 'Name a command:'} doctor, verify, check or compile.`,
    );
  }
  const stray = Object.keys(values).find((name) => !allowed.includes(name) && !SHARED_OPTIONS.includes(name));
  if (stray) throw usageError(`${command} has no option --${stray}.`);
  if (![undefined, 'preserve', 'condense'].includes(options.whitespace)) {
    throw usageError(`--whitespace takes "preserve" or "condense", not "${options.whitespace}".`);
  }
  if (options.vueVersion !== undefined && !numbersOf(options.vueVersion)) {
    throw usageError(`--vue-version takes a version such as 2.6.14, not "${options.vueVersion}".`);
  }
  if (limit !== undefined && !/^\d+$/.test(limit)) {
    throw usageError(`--max-warnings takes a whole number, such as 0, not "${limit}".`);
  }
  return { command, paths, options };
}

module.exports = { readArguments };
