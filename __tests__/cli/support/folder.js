'use strict';

const { spawnSync } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');

const ROOT = path.join(__dirname, '../../..');
const BIN = path.join(ROOT, 'bin/vtc-native.js');

/** What is inherited must not change a test's outcome. */
const NEUTRAL = { FORCE_COLOR: undefined, NO_COLOR: undefined, NODE_ENV: undefined, NODE_PATH: undefined };

/** A folder outside the checkout, in which commands run. */
class Folder {
  static #live = [];

  static removeAll() {
    for (const folder of Folder.#live.splice(0)) fs.rmSync(folder.directory, { recursive: true });
  }

  constructor(files = {}) {
    this.directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-native-')));
    Folder.#live.push(this);
    for (const [name, content] of Object.entries(files)) this.write(name, content);
  }

  path(name) {
    return path.join(this.directory, name);
  }

  /** Like `path`, and makes the folders that lead there. */
  place(name) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    return this.path(name);
  }

  write(name, content) {
    fs.writeFileSync(this.place(name), content);
  }

  /** Links packages of the checkout into node_modules, as `{ name: installedName }`. `vtc-native` is the checkout. */
  link(packages) {
    for (const [name, installed] of Object.entries(packages)) {
      const target = installed === 'vtc-native' ? ROOT : path.join(ROOT, 'node_modules', installed);
      fs.symlinkSync(target, this.place(`node_modules/${name}`), 'junction');
    }
    return this;
  }

  run(command, args, { env, ...options } = {}) {
    const { status, stdout, stderr, error } = spawnSync(command, args, {
      cwd: this.directory,
      encoding: 'utf8',
      env: { ...process.env, ...NEUTRAL, ...env },
      maxBuffer: Infinity,
      ...options,
    });
    if (error) throw error;
    return { status, stdout, stderr };
  }

  /** The output of a run that has to succeed. */
  succeed(command, args, options) {
    const { status, stdout, stderr } = this.run(command, args, options);
    if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
    return stdout;
  }

  node(args, options) {
    return this.run(process.execPath, args, options);
  }

  cli(args, options) {
    return this.node([BIN, ...args], options);
  }
}

afterAll(() => Folder.removeAll());

module.exports = { BIN, Folder, ROOT };
