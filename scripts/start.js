'use strict';

// `npm start`: compiles the files given, or else the example.

const path = require('path');
const { readArguments } = require('../lib/cli/arguments');
const { main } = require('../lib/cli/main');

const EXAMPLE = path.join(__dirname, '../examples/TodoList.vue');

/** @param {string[]} args */
function namesNoFile(args) {
  try {
    return readArguments(args).paths.length === 0;
  } catch {
    // The command reports it.
    return false;
  }
}

// npm moves to the package's root, but paths are meant from where it was called.
process.chdir(process.env.INIT_CWD ?? '.');
const args = ['compile', ...process.argv.slice(2)];
main(namesNoFile(args) ? [...args, EXAMPLE] : args);
