'use strict';

// Real package managers, and a user who does what `doctor` says.

const { execFile } = require('child_process');
const fs = require('fs');
const path = require('path');
const yaml = require('yaml');
const { BIN } = require('../../cli/support/folder');
const { fetchNode } = require('../../platforms/support/nodes');
const { toolchain } = require('../support/toolchains');

const NPM = { script: 'bin/npm-cli.js', lockfile: 'package-lock.json', frozen: ['ci'] };
const PNPM = { lockfile: 'pnpm-lock.yaml', frozen: ['install', '--frozen-lockfile'] };
const YARN = { script: 'bin/yarn.js', lockfile: 'yarn.lock' };
const MORE = { toolchain: 'more-package-managers' };

const MANAGERS = {
  'npm-10': NPM,
  'npm-12': NPM,
  'pnpm-9': { ...PNPM, script: 'bin/pnpm.cjs' },
  'pnpm-12': { ...PNPM, script: 'bin/pnpm.mjs' },
  'yarn-1': { ...YARN, frozen: ['install', '--frozen-lockfile'] },
  'yarn-4': { ...YARN, frozen: ['install', '--immutable'] },
  ...(process.env.EVERY_PACKAGE_MANAGER && {
    'npm-9': { ...NPM, ...MORE },
    'npm-11': { ...NPM, ...MORE },
    'pnpm-10': { ...PNPM, ...MORE, script: 'bin/pnpm.cjs' },
    'pnpm-11': { ...PNPM, ...MORE, script: 'bin/pnpm.mjs' },
  }),
};

/** A project under one package manager. Its commands are asynchronous, since the registry may be in this process. */
class Managed {
  constructor(name, folder, registry) {
    Object.assign(this, { ...MANAGERS[name], name, folder });
    const outer = Object.entries(process.env).filter(([key]) => !/^(npm_|CI$|NODE_ENV$|FORCE_COLOR$)/.test(key));
    this.env = {
      ...Object.fromEntries(outer),
      npm_config_registry: registry,
      npm_config_audit: 'false',
      npm_config_prefer_offline: 'true',
      npm_config_update_notifier: 'false',
      pnpm_config_registry: registry,
      pnpm_config_update_notifier: 'false',
      ...(name === 'yarn-4'
        ? {
            YARN_NPM_REGISTRY_SERVER: registry,
            YARN_UNSAFE_HTTP_WHITELIST: '127.0.0.1',
            YARN_ENABLE_TELEMETRY: '0',
            YARN_ENABLE_IMMUTABLE_INSTALLS: '0',
            YARN_GLOBAL_FOLDER: folder.path('.cache'),
          }
        : {
            YARN_REGISTRY: registry,
            YARN_CACHE_FOLDER: folder.path('.cache'),
            YARN_DISABLE_SELF_UPDATE_CHECK: 'true',
          }),
    };
  }

  /** Keeps made-up packages out of the user's caches, and lets a new release be seen. */
  isolate() {
    const cache = this.folder.path('.cache');
    Object.assign(this.env, { npm_config_cache: cache, XDG_CACHE_HOME: cache, XDG_DATA_HOME: cache });
    delete this.env.npm_config_prefer_offline;
    return this;
  }

  #spawn(node, args, statuses) {
    return new Promise((resolve, reject) =>
      execFile(node, args, { cwd: this.folder.directory, env: this.env }, (error, stdout, stderr) =>
        statuses.includes(error?.code ?? 0)
          ? resolve({ status: error?.code ?? 0, stdout })
          : reject(new Error(`${args.join(' ')} failed:\n${stdout}${stderr}`)),
      ),
    );
  }

  async run(args) {
    const script = path.join(toolchain(this.toolchain ?? 'package-managers'), 'node_modules', this.name, this.script);
    return (await this.#spawn(fetchNode('22.24.0'), [script, ...args], [0])).stdout;
  }

  /** Only Plug'n'Play needs the package manager for that. */
  async node(args) {
    if (this.name === 'yarn-4') return this.run(['node', ...args]);
    return (await this.#spawn(process.execPath, args, [0])).stdout;
  }

  async doctor() {
    const { status, stdout } = await this.#spawn(process.execPath, [BIN, 'doctor', '--json'], [0, 1]);
    return { status, ...JSON.parse(stdout) };
  }

  async follow({ findings, commands }) {
    for (const edit of findings.flatMap(({ edits }) => edits)) this.edit(edit);
    for (const [program, ...args] of commands.map((command) => command.split(' '))) {
      expect(this.name).toContain(`${program}-`);
      await this.run(args);
    }
  }

  read(file) {
    return fs.existsSync(this.folder.path(file)) ? fs.readFileSync(this.folder.path(file), 'utf8') : undefined;
  }

  edit({ file, keys, value, copyOf }) {
    if (copyOf) return fs.copyFileSync(this.folder.path(copyOf), this.folder.path(file));
    const format = file.endsWith('.yaml') ? yaml : JSON;
    const data = format.parse(this.read(file) ?? '{}');
    const parent = keys.slice(0, -1).reduce((it, key) => (it[key] ??= {}), data);
    if (value === undefined) delete parent[keys.at(-1)];
    else parent[keys.at(-1)] = value;
    this.folder.write(file, format.stringify(data, null, 2));
  }
}

module.exports = { MANAGERS, Managed };
