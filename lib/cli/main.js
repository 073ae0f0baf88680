'use strict';

const { readArguments } = require('./arguments');
const { Exit } = require('./exit');
const { HELP } = require('./help');
const { Terminal } = require('./terminal');
const { messageOf } = require('./words');

/** @type {(args: string[]) => Promise<number>} */
async function dispatch(args) {
  const { command, paths, options } = readArguments(args);
  const terminal = new Terminal(options.color);
  if (options.help || options.version) {
    terminal.out.print(options.help ? HELP : require('../../package.json').version);
    return Exit.OK;
  }
  // Loaded late, so that the help works without the addon.
  return require(`./commands/${command}`).run(paths, options, terminal);
}

/** @param {string[]} args */
async function main(args) {
  process.stdout.on('error', (error) => {
    // A reader such as `head` may leave early.
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    process.exitCode = await dispatch(args);
  } catch (error) {
    process.stderr.write(`vtc-native: ${messageOf(error)}\n`);
    process.exitCode = Exit.TROUBLE;
  }
}

module.exports = { main };
